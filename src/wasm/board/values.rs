//! From the core's types to plain JavaScript values.
//!
//! `serde-wasm-bindgen` gives the same values, but it can fail and it caches names in a hash
//! map, which together cost the board module two kilobytes. Nothing can fail here.

use std::fmt;

use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

#[wasm_bindgen]
extern "C" {
    type Fields;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &str, value: JsValue);
}

pub(super) fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let Ok(converted) = value.serialize(Converter);
    converted
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(_: T) -> Never {
        unreachable!("no type that crosses refuses to")
    }
}

type Converted<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

struct Converter;

macro_rules! numbers {
    ($($method:ident($kind:ty),)*) => {$(
        fn $method(self, number: $kind) -> Converted {
            Ok(JsValue::from_f64(number as f64))
        }
    )*};
}

/// Shapes that no type of the board module has.
macro_rules! unused {
    ($($method:ident($($kind:ty),*) -> $answer:ty,)*) => {$(
        fn $method(self, $(_: $kind),*) -> Converted<$answer> {
            unreachable!()
        }
    )*};
}

impl ser::Serializer for Converter {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Items;
    type SerializeStruct = Fields;
    type SerializeTuple = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    numbers! {
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64),
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64),
        serialize_f32(f32), serialize_f64(f64),
    }

    unused! {
        serialize_char(char) -> JsValue,
        serialize_bytes(&[u8]) -> JsValue,
        serialize_unit() -> JsValue,
        serialize_unit_struct(&str) -> JsValue,
        serialize_tuple(usize) -> Unused,
        serialize_tuple_struct(&str, usize) -> Unused,
        serialize_tuple_variant(&str, u32, &str, usize) -> Unused,
        serialize_map(Option<usize>) -> Unused,
        serialize_struct_variant(&str, u32, &str, usize) -> Unused,
    }

    fn serialize_bool(self, value: bool) -> Converted {
        Ok(value.into())
    }

    fn serialize_str(self, text: &str) -> Converted {
        Ok(text.into())
    }

    fn serialize_none(self) -> Converted {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Converted {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Converted {
        Ok(variant.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Converted {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, _: &str, _: &T) -> Converted
    where
        T: Serialize + ?Sized,
    {
        unreachable!()
    }

    fn serialize_seq(self, _: Option<usize>) -> Converted<Items> {
        Ok(Items(Array::new()))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Converted<Fields> {
        Ok(Object::new().unchecked_into())
    }
}

struct Items(Array);

impl ser::SerializeSeq for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Converted<()> {
        self.0.push(&to_js(item));
        Ok(())
    }

    fn end(self) -> Converted {
        Ok(self.0.into())
    }
}

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Converted<()> {
        self.set(name, to_js(value));
        Ok(())
    }

    fn end(self) -> Converted {
        Ok(self.into())
    }
}
