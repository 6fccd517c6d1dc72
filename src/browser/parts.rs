//! The page's wasm comes in parts. What only a [`Later`] reaches is left out of the first.

use std::pin::Pin;

pub struct NotLoaded;

/// What a function in a later part returns in place of being `async`.
pub type Work<T> = Pin<Box<dyn Future<Output = T>>>;
pub type Loading = Work<Result<(), NotLoaded>>;

/// Functions whose code may have yet to be downloaded.
#[derive(Clone, Copy)]
pub struct Later<T> {
    pub get: fn() -> Option<T>,
    /// A load that has failed can be tried again.
    pub load: fn() -> Loading,
}

impl<T> Later<T> {
    pub const fn in_first_part(get: fn() -> Option<T>) -> Later<T> {
        Later { get, load: || Box::pin(async { Ok(()) }) }
    }

    pub async fn loaded(self) -> Result<T, NotLoaded> {
        (self.load)().await?;
        (self.get)().ok_or(NotLoaded)
    }
}

/// `in_part!(eggs, Screens = value)` is a [`Later`] whose code the build moves to the part `eggs`.
#[cfg(split)]
macro_rules! in_part {
    ($part:ident, $type:ty = $value:expr) => {{
        use $crate::browser::parts::{Later, NotLoaded};
        static LOADED: std::sync::OnceLock<$type> = std::sync::OnceLock::new();
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn fetch() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        async fn load() -> Result<(), NotLoaded> {
            let value = fetch().await.map_err(|_| NotLoaded)?;
            LOADED.get_or_init(|| value);
            Ok(())
        }
        Later { get: || LOADED.get().copied(), load: || Box::pin(load()) }
    }};
}

#[cfg(not(split))]
macro_rules! in_part {
    ($part:ident, $type:ty = $value:expr) => {
        $crate::browser::parts::Later::<$type>::in_first_part(|| Some($value))
    };
}

pub(crate) use in_part;
