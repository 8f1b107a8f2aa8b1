//! The building as the framework sees it.

#[cfg(feature = "connect")]
use crate::client::{Account, Client, Patience};
use breakout_framework::Color;
use breakout_framework::display::{DisplayLook, DisplaySink, Switch};

/// Only a preview, until `--connect` gives it a client.
#[derive(Default)]
pub struct Building {
    #[cfg(feature = "connect")]
    client: Option<Client>,
    has_wrong_size: bool,
}

impl DisplaySink for Building {
    fn look(&self) -> DisplayLook {
        crate::LOOK
    }

    fn switch(&self) -> Switch {
        Switch {
            name: "connect",
            help: "Send to Project Lighthouse, as LIGHTHOUSE_USER with LIGHTHOUSE_TOKEN",
        }
    }

    #[cfg(feature = "connect")]
    fn switch_on(&mut self) -> Result<(), String> {
        // An address that is not Unicode must be refused, not taken for unset.
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        self.client = Some(Client::start(
            Account::from_variables(variable)?,
            Patience::default(),
        ));
        Ok(())
    }

    #[cfg(not(feature = "connect"))]
    fn switch_on(&mut self) -> Result<(), String> {
        let command = "cargo run --features connect -- --connect";
        Err(format!("this build has no network code. Run: {command}"))
    }

    fn show(&mut self, pixels: &[Color]) {
        let picture = <&crate::Picture>::try_from(pixels);
        self.has_wrong_size = picture.is_err();
        #[cfg(feature = "connect")]
        if let (Some(client), Ok(picture)) = (&self.client, picture) {
            client.show(picture);
        }
    }

    fn status(&self) -> String {
        if self.has_wrong_size {
            return "Nothing is sent, since the settings lack `with_display(28, 14)`.".to_owned();
        }
        #[cfg(feature = "connect")]
        if let Some(client) = &self.client {
            return client.status().to_string();
        }
        crate::PREVIEW_CAPTION.to_owned()
    }
}
