//! The course, its lessons and its drills.

use sudoku_tutor::TechniqueInfo;
use wasm_bindgen::prelude::*;

use crate::drill::Drill;
use crate::options::DrillOptions;
use crate::results::LessonResult;
use crate::tutor::{Tutor, seed_or_random};
use host::{Outcome, to_js};

#[wasm_bindgen]
impl Tutor {
    /// The techniques and the lessons, in the order in which to learn them.
    #[wasm_bindgen(unchecked_return_type = "Course")]
    pub fn course(&self) -> JsValue {
        to_js(&self.tutor.course())
    }

    /// The lesson that comes before the course.
    #[wasm_bindgen(unchecked_return_type = "Lesson")]
    pub fn rules(&self) -> JsValue {
        to_js(&LessonResult::new(&self.tutor.rules()))
    }

    /// A lesson on a technique or on method, by its id or a common name.
    #[wasm_bindgen(unchecked_return_type = "Lesson")]
    pub fn lesson(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] technique: JsValue,
    ) -> Outcome {
        let name: String = host::argument("technique", &technique)?;
        Ok(to_js(&LessonResult::new(&self.tutor.lesson_called(&name)?)))
    }

    /// A position in which to find a technique. With several, or a family, it does not say which.
    pub fn drill(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string | string[]")] technique: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "DrillOptions")] options: JsValue,
    ) -> Outcome<Drill> {
        let options: DrillOptions = host::options(&options)?;
        let names: Vec<String> = match technique.as_string() {
            Some(name) => vec![name],
            None => host::argument("technique", &technique)?,
        };
        let mut techniques: Vec<TechniqueInfo> = Vec::new();
        for name in &names {
            techniques.extend(self.tutor.techniques_called(name)?);
        }
        let seed = seed_or_random(options.seed);
        let round = options.round.unwrap_or_default();
        Ok(Drill {
            drill: self.tutor.mixed_drill(&techniques, seed, round)?,
            names: self.names,
        })
    }

    /// What a player has learnt, should review and might learn next. `today` counts the days from 1 January 1970.
    #[wasm_bindgen(js_name = studyPlan, unchecked_return_type = "StudyPlan")]
    pub fn study_plan(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, Partial<Standing>>")]
        standings: JsValue,
        today: u32,
    ) -> Outcome {
        let standings = host::argument("standings", &standings)?;
        Ok(to_js(&self.tutor.study_plan(&standings, today)))
    }
}
