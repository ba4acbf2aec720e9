//! Reads the JSON of a record into flat fields.

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::fields::Fields;
use crate::model::Text;

/// Adds the scalars of a JSON object. A map would lose repeated keys. Returns whether the object was whole.
pub fn flatten(text: &str, fields: &mut Fields) -> bool {
    let before = fields.0.len();
    let read = |text: &str, fields: &mut Fields| {
        Flatten { key: "", fields }.deserialize(&mut serde_json::Deserializer::from_str(text))
    };
    let result = read(text, fields);
    // The string that was cut is often the error, and its beginning says most.
    if result.as_ref().is_err_and(serde_json::Error::is_eof) {
        fields.0.truncate(before);
        _ = read(&format!("{}\"", text.trim_end_matches('\\')), fields);
    }
    result.is_ok()
}

struct Flatten<'f> {
    key: &'f str,
    fields: &'f mut Fields,
}

impl<'de> DeserializeSeed<'de> for Flatten<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Flatten<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.fields.add(self.key, value);
        Ok(())
    }

    fn visit_bool<E: serde::de::Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: serde::de::Error>(self, value: f64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(name) = entries.next_key::<Text>()? {
            let key = if self.key.is_empty() {
                name
            } else {
                Text::from(self.key) + "." + &name
            };
            entries.next_value_seed(Flatten {
                key: &key,
                fields: self.fields,
            })?;
        }
        Ok(())
    }
}
