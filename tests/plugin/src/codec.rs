//! Values as bytes. Both sides are trusted, so a malformed message is a bug, and panics.

use std::rc::Rc;

pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);
}

pub trait Decode: Sized {
    /// Reads a value from the front of `input`.
    fn decode(input: &mut &[u8]) -> Self;
}

pub fn decode<T: Decode>(input: &mut &[u8]) -> T {
    T::decode(input)
}

/// A struct is its fields, in the order given.
macro_rules! codec_struct {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Encode for $name {
            fn encode(&self, out: &mut Vec<u8>) {
                $(self.$field.encode(out);)*
            }
        }

        impl Decode for $name {
            fn decode(input: &mut &[u8]) -> Self {
                $name { $($field: Decode::decode(input)),* }
            }
        }
    )*};
}

/// An enum is the tag given for its variant, and then that variant's fields.
macro_rules! codec_enum {
    ($name:ident $(<$($parameter:ident),*>)? {
        $($tag:literal => $variant:ident $(($only:ident))? $({ $($field:ident),* })?,)*
    }) => {
        impl $(<$($parameter: Encode),*>)? Encode for $name $(<$($parameter),*>)? {
            fn encode(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($only))? $({ $($field),* })? => {
                        out.push($tag);
                        $($only.encode(out);)?
                        $($($field.encode(out);)*)?
                    })*
                }
            }
        }

        impl $(<$($parameter: Decode),*>)? Decode for $name $(<$($parameter),*>)? {
            fn decode(input: &mut &[u8]) -> Self {
                match u8::decode(input) {
                    $($tag => {
                        $(let $only = Decode::decode(input);)?
                        $($(let $field = Decode::decode(input);)*)?
                        Self::$variant $(($only))? $({ $($field),* })?
                    })*
                    tag => panic!("{} has no variant {tag}", stringify!($name)),
                }
            }
        }
    };
}

pub(crate) use {codec_enum, codec_struct};

macro_rules! codec_numbers {
    ($($number:ty),*) => {$(
        impl Encode for $number {
            #[inline]
            fn encode(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_ne_bytes());
            }
        }

        impl Decode for $number {
            #[inline]
            fn decode(input: &mut &[u8]) -> Self {
                let (front, rest) = input.split_first_chunk().expect("the message is truncated");
                *input = rest;
                Self::from_ne_bytes(*front)
            }
        }
    )*};
}

codec_numbers!(u8, u32, u64, usize, f64);

macro_rules! codec_tuples {
    ($(($($item:ident $index:tt),*))*) => {$(
        impl<$($item: Encode),*> Encode for ($($item,)*) {
            fn encode(&self, out: &mut Vec<u8>) {
                $(self.$index.encode(out);)*
            }
        }

        impl<$($item: Decode),*> Decode for ($($item,)*) {
            fn decode(input: &mut &[u8]) -> Self {
                ($($item::decode(input),)*)
            }
        }
    )*};
}

codec_tuples!((A 0, B 1)(A 0, B 1, C 2));

codec_enum! { Option<T> {
    0 => None,
    1 => Some(value),
} }

codec_enum! { Result<T, E> {
    0 => Ok(value),
    1 => Err(error),
} }

impl Encode for () {
    fn encode(&self, _: &mut Vec<u8>) {}
}

impl Decode for () {
    fn decode(_: &mut &[u8]) {}
}

impl Encode for bool {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }
}

impl Decode for bool {
    fn decode(input: &mut &[u8]) -> bool {
        u8::decode(input) != 0
    }
}

impl Encode for str {
    fn encode(&self, out: &mut Vec<u8>) {
        self.len().encode(out);
        out.extend_from_slice(self.as_bytes());
    }
}

pub fn decode_str<'a>(input: &mut &'a [u8]) -> &'a str {
    let length = usize::decode(input);
    let bytes = input.split_off(..length).expect("the message is truncated");
    str::from_utf8(bytes).expect("the text is not UTF-8")
}

impl Decode for String {
    fn decode(input: &mut &[u8]) -> String {
        decode_str(input).to_owned()
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Vec<u8>) {
        self.len().encode(out);
        self.iter().for_each(|item| item.encode(out));
    }
}

macro_rules! decode_lists {
    ($($list:ty),*) => {$(
        impl<T: Decode> Decode for $list {
            fn decode(input: &mut &[u8]) -> Self {
                (0..usize::decode(input)).map(|_| T::decode(input)).collect()
            }
        }
    )*};
}

decode_lists!(Vec<T>, Rc<[T]>);

impl<T: Decode> Decode for Box<T> {
    fn decode(input: &mut &[u8]) -> Self {
        Box::new(T::decode(input))
    }
}

impl<T: Decode> Decode for Rc<T> {
    fn decode(input: &mut &[u8]) -> Self {
        Rc::new(T::decode(input))
    }
}

macro_rules! encode_pointers {
    ($([$($bounds:tt)*] $pointer:ty),*) => {$(
        impl<$($bounds)*> Encode for $pointer {
            fn encode(&self, out: &mut Vec<u8>) {
                (**self).encode(out);
            }
        }
    )*};
}

encode_pointers!([] String, [T: Encode] Vec<T>, [T: Encode] Box<T>, [T: Encode + ?Sized] &T);
