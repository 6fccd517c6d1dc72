//! The archive's rows in IndexedDB. docs/formats.md describes the database.

use bullpen::records::Failure;
use bullpen::records::archive::{Row, Transaction};
use idb::builder::IndexBuilder;
use idb::{Database, KeyPath, KeyRange, ObjectStore, Query};
use js_sys::{Array, Function, Object, Promise, Reflect};
use std::ops::Range;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::IdbTransaction;

const DATABASE: &str = "bullpen.archive";
const VERSION: u32 = 1;
const STORE: &str = "entries";
const INDEX: &str = "listed";
/// Some browsers never answer the request to open a database.
const OPENING_MILLIS: u32 = 4000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: &Function, millis: u32);

    type Connection;
    /// `idb` cannot pass the options.
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<IdbTransaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);

    #[wasm_bindgen(extends = Object)]
    type StoredRow;
    #[wasm_bindgen(method, getter)]
    fn name(this: &StoredRow) -> Option<String>;
    #[wasm_bindgen(method, setter)]
    fn set_name(this: &StoredRow, name: &str);
    #[wasm_bindgen(method, getter)]
    fn json(this: &StoredRow) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_json(this: &StoredRow, json: &str);
    #[wasm_bindgen(method, getter)]
    fn listed(this: &StoredRow) -> Option<Vec<String>>;
    #[wasm_bindgen(method, setter)]
    fn set_listed(this: &StoredRow, listed: Vec<String>);
}

pub struct OpenTransaction {
    transaction: IdbTransaction,
    store: ObjectStore,
    /// Fulfilled by the commit, and rejected by an abort.
    end: JsFuture,
    /// Tells the page that the work goes on.
    on_read: Box<dyn Fn()>,
}

async fn open() -> Result<JsValue, JsValue> {
    let index = IndexBuilder::new(INDEX.into(), KeyPath::new_single(INDEX)).multi_entry(true);
    let store = ObjectStore::builder(STORE).key_path(Some(KeyPath::new_single("name"))).add_index(index);
    let database = Database::builder(DATABASE).version(VERSION).add_object_store(store).build().await;
    database.map(JsValue::from).map_err(|error| error.to_string().into())
}

pub async fn begin(on_read: Box<dyn Fn()>) -> Result<OpenTransaction, JsValue> {
    let too_late = Promise::new(&mut |_, reject| set_timeout(&reject, OPENING_MILLIS));
    let opening = Promise::race(&Array::of2(&future_to_promise(open()), &too_late));
    let connection: Connection = JsFuture::from(opening).await?.unchecked_into();

    // The page removes its copies once this commits, so by then the rows must be on the disk.
    let options = Object::new();
    Reflect::set(&options, &"durability".into(), &"strict".into())?;
    let transaction = connection.transaction(STORE, "readwrite", &options);
    // It closes when the transaction ends, and so never holds up a later release's upgrade.
    connection.close();
    let transaction = transaction?;
    let end = Promise::new(&mut |fulfil, reject| {
        transaction.set_oncomplete(Some(&fulfil));
        transaction.set_onabort(Some(&reject));
    });
    Ok(OpenTransaction {
        store: transaction.object_store(STORE)?.into(),
        transaction,
        end: end.into(),
        on_read,
    })
}

fn row_in(value: JsValue) -> Row {
    let row: StoredRow = value.unchecked_into();
    Row {
        name: row.name().unwrap_or_default(),
        json: row.json().as_string().unwrap_or_default(),
        listed: row.listed().unwrap_or_default(),
    }
}

fn query(range: Range<String>) -> Result<Option<Query>, idb::Error> {
    Ok(Some(KeyRange::bound(&range.start.into(), &range.end.into(), None, Some(true))?.into()))
}

impl OpenTransaction {
    fn failure(&self) -> Failure {
        match self.transaction.error() {
            Some(error) if error.name() == "QuotaExceededError" => Failure::NoRoom,
            _ => Failure::NoDatabase,
        }
    }

    async fn rows(
        &self,
        read: impl AsyncFnOnce() -> Result<Vec<JsValue>, idb::Error>,
    ) -> Result<Vec<Row>, Failure> {
        (self.on_read)();
        Ok(read().await.map_err(|_| self.failure())?.into_iter().map(row_in).collect())
    }
}

impl Transaction for OpenTransaction {
    async fn get(&self, names: &[String]) -> Result<Vec<Option<Row>>, Failure> {
        (self.on_read)();
        // All are asked for before the first is awaited, and all are awaited even if one fails.
        let requests = names.iter().map(|name| Ok(self.store.get(JsValue::from(name))?.into_future()));
        let mut rows = Vec::new();
        for request in requests.collect::<Result<Vec<_>, idb::Error>>().map_err(|_| self.failure())? {
            rows.push(request.await.map(|value| value.map(row_in)).map_err(|_| self.failure()));
        }
        rows.into_iter().collect()
    }

    async fn named(&self, names: Range<String>, limit: u32) -> Result<Vec<Row>, Failure> {
        self.rows(async || self.store.get_all(query(names)?, Some(limit))?.await).await
    }

    async fn names(&self, names: Range<String>) -> Result<Vec<String>, Failure> {
        let read = async || self.store.get_all_keys(query(names)?, None)?.await;
        Ok(read().await.map_err(|_| self.failure())?.iter().filter_map(JsValue::as_string).collect())
    }

    async fn listed(&self, keys: Range<String>, limit: u32) -> Result<Vec<Row>, Failure> {
        self.rows(async || self.store.index(INDEX)?.get_all(query(keys)?, Some(limit))?.await).await
    }

    fn put(&self, Row { name, json, listed }: Row) -> Result<(), Failure> {
        let row: StoredRow = Object::new().unchecked_into();
        row.set_name(&name);
        row.set_json(&json);
        row.set_listed(listed);
        self.store.put(&row, None).map(drop).map_err(|_| self.failure())
    }

    fn delete(&self, name: &str) -> Result<(), Failure> {
        self.store.delete(JsValue::from(name)).map(drop).map_err(|_| self.failure())
    }

    async fn commit(mut self) -> Result<(), Failure> {
        (&mut self.end).await.map(drop).map_err(|_| self.failure())
    }
}

impl Drop for OpenTransaction {
    fn drop(&mut self) {
        // It is refused, and does nothing, once the transaction has ended.
        let _ = self.transaction.abort();
    }
}
