//! A loaded module, and its present instance.

use super::halt::Halt;
use super::host::{Host, RunState, link_imports};
use breakout_guest::limits::{MAX_CALL_DEPTH, MAX_CALL_FUEL, STACK_SIZE};
use breakout_guest::wire::{self, Request, Response, Wire};
use std::mem;
use wasmi::{
    CompilationMode, Config, CustomFuelCosts, Engine, Error, Linker, Module, Store, TypedFunc,
};

pub struct Runtime {
    module: Module,
    linker: Linker<Host>,
    store: Store<Host>,
    instance: Option<Instance>,
    request: Vec<u8>,
}

struct Instance {
    reserve: TypedFunc<u32, u32>,
    handle: TypedFunc<u32, u32>,
    request_address: u32,
    request_capacity: u32,
}

impl Runtime {
    pub fn load(bytes: &[u8]) -> Result<Runtime, Error> {
        let mut config = Config::default();
        config
            .consume_fuel(true)
            // A function is translated at its first call, which must cost what any other does.
            .fuel_cost(CustomFuelCosts {
                bytes_copied_per_fuel: 16,
                fuel_per_bytes_translated: 0,
                fuel_per_bytes_validated: 0,
            })
            .compilation_mode(CompilationMode::Lazy)
            .allow_start_fn(false)
            .set_max_recursion_depth(MAX_CALL_DEPTH)
            .set_max_stack_height(STACK_SIZE);
        let engine = Engine::new(&config);
        let module = Module::new(&engine, bytes)?;
        Ok(Runtime {
            linker: link_imports(&engine, &module)?,
            store: Store::new(&engine, Host::default()),
            module,
            instance: None,
            request: Vec::new(),
        })
    }

    pub fn host(&self) -> &Host {
        self.store.data()
    }

    pub fn host_mut(&mut self) -> &mut Host {
        self.store.data_mut()
    }

    /// Frees the instance. The next request gets a new one, so no static outlives a run.
    pub fn reset(&mut self) {
        let mut host = mem::take(self.host_mut());
        host.run = RunState::default();
        host.budget.begin_run();
        self.store = Store::new(self.store.engine(), host);
        self.store.limiter(|host| &mut host.run);
        self.instance = None;
    }

    /// Sends `request`, and reads the response. After an error, only [`reset`](Self::reset) is valid.
    pub fn exchange(&mut self, request: &Request) -> Result<Response, Halt> {
        self.host_mut().budget.charge_total(0)?;
        self.store.set_fuel(MAX_CALL_FUEL)?;
        let result = self.call_module(request);
        let used = MAX_CALL_FUEL - self.store.get_fuel()?;
        let charged = self.host_mut().budget.charge_total(used);
        if self.host().run.is_system_out_of_memory {
            return Err(Halt::SystemMemory);
        }
        let response = result?;
        charged.map(|()| response)
    }

    fn call_module(&mut self, request: &Request) -> Result<Response, Halt> {
        if self.instance.is_none() {
            self.instance = Some(self.instantiate()?);
        }
        let memory = self.host().run.memory;
        let (instance, memory) = self.instance.as_mut().zip(memory).ok_or(Halt::Protocol)?;
        self.request.clear();
        request.put(&mut self.request);
        let length = self.request.len() as u32;
        if length > instance.request_capacity {
            instance.request_address = instance.reserve.call(&mut self.store, length)?;
            instance.request_capacity = length;
        }
        let address = instance.request_address as usize;
        (memory.write(&mut self.store, address, &self.request)).or(Err(Halt::Protocol))?;
        let address = instance.handle.call(&mut self.store, length)? as usize;
        let bytes = memory.data(&self.store).get(address..);
        Ok(wire::receive(bytes.ok_or(Halt::Protocol)?)?)
    }

    fn instantiate(&mut self) -> Result<Instance, Error> {
        let store = &mut self.store;
        let instance = self
            .linker
            .instantiate_and_start(&mut *store, &self.module)?;
        store.data_mut().run.memory = instance.get_memory(&*store, "memory");
        store.data_mut().run.call_export = Some(instance.get_typed_func(&*store, "breakout_call")?);
        let initialize = instance.get_typed_func::<(), ()>(&*store, "_initialize")?;
        initialize.call(&mut *store, ())?;
        Ok(Instance {
            reserve: instance.get_typed_func(&*store, "breakout_reserve")?,
            handle: instance.get_typed_func(&*store, "breakout_handle")?,
            request_address: 0,
            request_capacity: 0,
        })
    }
}
