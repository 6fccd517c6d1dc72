//! Numbers, dates and the order of names, from the browser's `Intl`.

use crate::text::{DateStyle, Locale, NumberStyle};
use js_sys::{Array, Function, Intl, JSON, Object};
use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use wasm_bindgen::{JsCast, JsValue};

/// Whole numbers up to this are formatted only once: the largest egg field names 20,000 of them.
const REMEMBERED_NUMBERS: usize = 100;

/// Each formatter is slow to make, and so is made when it is first needed.
pub struct IntlLocale {
    tags: Array,
    numbers: RefCell<Vec<(NumberStyle, Function)>>,
    small_numbers: [OnceCell<String>; REMEMBERED_NUMBERS + 1],
    plurals: OnceCell<Intl::PluralRules>,
    dates: [OnceCell<Function>; 6],
    collator: OnceCell<Function>,
}

impl IntlLocale {
    /// `None` for a tag that `Intl` refuses, such as the `en-US@posix` of some Linux systems.
    pub fn new(tag: &str) -> Option<IntlLocale> {
        Intl::Locale::new(tag).ok()?;
        Some(IntlLocale {
            tags: Array::of1(&tag.into()),
            numbers: RefCell::default(),
            small_numbers: [const { OnceCell::new() }; REMEMBERED_NUMBERS + 1],
            plurals: OnceCell::new(),
            dates: Default::default(),
            collator: OnceCell::new(),
        })
    }

    fn format_number(&self, value: f64, style: NumberStyle) -> String {
        let mut formatters = self.numbers.borrow_mut();
        if let Some((_, formatter)) = formatters.iter().find(|(known, _)| *known == style) {
            return format_with(formatter, value);
        }
        let (name, least, most) = match style {
            NumberStyle::Fixed(places) => ("decimal", places, places),
            NumberStyle::Trimmed(places) => ("decimal", 0, places),
            NumberStyle::Percent(places) => ("percent", 0, places),
        };
        let json =
            format!(r#"{{"style":"{name}","minimumFractionDigits":{least},"maximumFractionDigits":{most}}}"#);
        let formatter = Intl::NumberFormat::new(&self.tags, &options(&json)).format();
        let text = format_with(&formatter, value);
        formatters.push((style, formatter));
        text
    }
}

impl Locale for IntlLocale {
    fn number(&self, value: f64, style: NumberStyle) -> String {
        let is_whole = style == NumberStyle::Fixed(0) && value == value as usize as f64;
        match self.small_numbers.get(value as usize) {
            Some(text) if is_whole => text.get_or_init(|| self.format_number(value, style)).clone(),
            _ => self.format_number(value, style),
        }
    }

    fn plural_category(&self, value: f64) -> String {
        self.plurals.get_or_init(|| Intl::PluralRules::new(&self.tags, &Object::new())).select(value).into()
    }

    fn date(&self, millis: u64, style: DateStyle) -> String {
        let formatter = self.dates[style as usize].get_or_init(|| {
            let json = match style {
                DateStyle::DateAndTime => r#"{"dateStyle":"medium","timeStyle":"short"}"#,
                DateStyle::Date => r#"{"dateStyle":"medium"}"#,
                DateStyle::Day => r#"{"dateStyle":"long","timeZone":"UTC"}"#,
                DateStyle::DayAndMonth => r#"{"day":"numeric","month":"short","timeZone":"UTC"}"#,
                DateStyle::Month => r#"{"year":"numeric","month":"long","timeZone":"UTC"}"#,
                DateStyle::Weekday => r#"{"weekday":"narrow","timeZone":"UTC"}"#,
            };
            Intl::DateTimeFormat::new(&self.tags, &options(json)).format()
        });
        format_with(formatter, millis as f64)
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        let compare = (self.collator)
            .get_or_init(|| Intl::Collator::new(&self.tags, &options(r#"{ "numeric": true }"#)).compare());
        let sign = compare.call2(&JsValue::NULL, &a.into(), &b.into()).ok().and_then(|sign| sign.as_f64());
        sign.unwrap_or_default().total_cmp(&0.0)
    }
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

fn format_with(formatter: &Function, value: f64) -> String {
    formatter.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
