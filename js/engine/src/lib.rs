//! The tutor's library as JavaScript sees it. Doc comments on exported items become those of the TypeScript types.
//!
//! Values cross as JSON, so results are plain objects that need no freeing.

mod drill;
mod game;
mod options;
mod read;
#[cfg(feature = "schema")]
mod schema;
mod tutor;

/// Smaller and faster than the standard allocator, above all for the 16-byte alignment of a set of cells.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
