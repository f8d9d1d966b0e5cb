//! Carries text between a browser and the tutor. `web/src/engine/worker.ts` is the other end.

use std::cell::RefCell;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn progress(text: *const u8, length: usize);
    safe fn panic(text: *const u8, length: usize);
    safe fn reply(text: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of this many bytes, and says where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(|request| request.as_mut_ptr())
}

/// Answers the request through `reply`.
#[unsafe(no_mangle)]
pub extern "C" fn respond() {
    std::panic::set_hook(Box::new(|report| {
        let text = report.to_string();
        panic(text.as_ptr(), text.len());
    }));
    let request = REQUEST.take();
    let answer = sudoku_tutor::respond_to_browser(&String::from_utf8_lossy(&request), |text| {
        progress(text.as_ptr(), text.len());
    });
    reply(answer.as_ptr(), answer.len());
}
