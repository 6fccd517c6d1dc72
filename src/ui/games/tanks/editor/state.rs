//! The state of the stage editor.

use super::draft::{Draft, Label};
use crate::records::{
    Address, Id, Library, Merge, NameError, PlayerSetting, SavedStage, SettingValue, stored_as_text,
};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, Crew, Direction, Flaw, GAME, Ground, Model, Setup, Sketch, Stage};
use crate::rules::{Rules, Transcript};
use crate::ui::play::{Effect, Screen, Surroundings};

/// Its parameter in the game's address.
pub const PAGE: &str = "edit";

/// With these, a test play or a reload finds the editor as it was left.
const BRUSH: PlayerSetting<Ground> = PlayerSetting::new("brush", Ground::Brick, Merge::FillsGap);
const MIRROR: PlayerSetting<bool> = PlayerSetting::new("mirror", false, Merge::FillsGap);
const TEST_SETUP: PlayerSetting<Option<Setup>> = PlayerSetting::new("test-setup", None, Merge::FillsGap);

stored_as_text!(Setup);

impl SettingValue for Ground {
    fn read(text: &str) -> Option<Ground> {
        Ground::ALL.get(usize::read(text)?).copied()
    }

    fn write(&self) -> String {
        (*self as usize).write()
    }
}

pub enum Action {
    CatchUp,
    /// A pointer goes down on a block, and then moves to others.
    BeginStroke(usize),
    BeginErasing(usize),
    StrokeTo(usize),
    EndStroke,
    /// It was the beginning of a pinch.
    CancelStroke,
    Step(Direction),
    PaintAtCursor,
    ChooseBrush(Ground),
    ToggleMirror,
    ChooseEnemies(Model, u32),
    ChooseSetup(Setup),
    Undo,
    Redo,
    NewMap,
    TestPlay,
    Share,
    Show(EditorDialog),
    CloseDialog,
    TypeName(String),
    Save,
    Load(SavedStage),
    AskToDelete(SavedStage),
    /// Answers the open question.
    Confirm(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorDialog {
    SavedStages,
    Enemies,
    Link(Address),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Replace(SavedStage),
    Delete(SavedStage),
    /// The map is saved nowhere, and this stage or an empty map would take its place.
    Discard(Option<SavedStage>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ReservedBlock,
    Flaw(Flaw),
    Name(NameError),
}

pub struct EditorState {
    pub player: Id,
    pub draft: Draft,
    /// The draft's map, with the stroke that is under way.
    pub sketch: Sketch,
    /// In the dialog. The draft takes it only when it is saved.
    pub typed_name: String,
    pub dialog: Option<EditorDialog>,
    pub question: Option<Confirmation>,
    pub refusal: Option<Refusal>,
    /// What a test is played in.
    pub setup: Setup,
}

impl Screen for EditorState {
    type Action = Action;
    const CATCH_UP: Action = Action::CatchUp;
    const LEAVE: Option<Action> = Some(Action::EndStroke);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        let library = &mut *around.library;
        if !self.sketch.is_stroking() {
            self.draft = Draft::latest(library, self.player);
            self.sketch.stage = self.draft.stage;
        }
        match action {
            Action::CatchUp => {}
            Action::BeginStroke(block) => self.begin_stroke(block, self.sketch.brush),
            Action::BeginErasing(block) => self.begin_stroke(block, Ground::Open),
            Action::StrokeTo(_) | Action::EndStroke | Action::CancelStroke if !self.sketch.is_stroking() => {
                return false;
            }
            Action::StrokeTo(block) => self.paint_to(block),
            Action::EndStroke => self.sketch.end_stroke(),
            Action::CancelStroke => {
                self.sketch.cancel_stroke();
                self.refusal = None;
            }
            Action::Step(direction) => self.sketch.step(direction.step().0, direction.step().1),
            Action::PaintAtCursor => self.paint_to(self.sketch.cursor),
            Action::ChooseBrush(ground) => {
                self.sketch.brush = ground;
                library.settings_mut().set(BRUSH.of(self.player), ground);
            }
            Action::ToggleMirror => {
                self.sketch.is_mirrored ^= true;
                library.settings_mut().set(MIRROR.of(self.player), self.sketch.is_mirrored);
            }
            Action::ChooseEnemies(model, count) => {
                let stage = self.sketch.stage;
                self.sketch.stage = stage.with_lineup(stage.lineup().with(model, count));
            }
            Action::ChooseSetup(setup) => {
                self.setup = setup;
                library.settings_mut().set(TEST_SETUP.of(self.player), Some(setup));
            }
            Action::Undo => self.change_draft(library, Draft::undo),
            Action::Redo => self.change_draft(library, Draft::redo),
            Action::NewMap => self.ask_and_load(None, library),
            Action::TestPlay => {
                if let Some(transcript) = self.playable(self.setup, library) {
                    around.effects.push(Effect::Go(Address::practice(GAME, &transcript).hash(GAME)));
                }
            }
            Action::Share => {
                if let Some(transcript) = self.playable(self.shared_setup(), library) {
                    let address = library.attempts_mut().make_link(self.player, GAME, &transcript.into());
                    self.dialog = Some(EditorDialog::Link(address));
                }
            }
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::CloseDialog => self.show(None),
            Action::TypeName(name) => {
                self.typed_name = name;
                self.refusal = None;
            }
            Action::Save => match library.stages().named(self.player, &self.typed_name) {
                Some(other) if Some(other.id) != self.draft.label.origin => {
                    self.question = Some(Confirmation::Replace(other.clone()))
                }
                _ => self.save(library),
            },
            Action::Load(saved) => self.ask_and_load(Some(saved), library),
            Action::AskToDelete(saved) => self.question = Some(Confirmation::Delete(saved)),
            Action::Confirm(false) => self.question = None,
            Action::Confirm(true) => match self.question.take() {
                Some(Confirmation::Replace(_)) => self.save(library),
                Some(Confirmation::Delete(saved)) => library.stages_mut().delete(saved.id),
                Some(Confirmation::Discard(saved)) => self.load(saved, library),
                None => {}
            },
        }
        // Only once a stroke ends: a warning of full storage would move the map under the finger.
        if !self.sketch.is_stroking() {
            self.keep_paint(library);
        }
        true
    }
}

impl EditorState {
    pub fn open(library: &mut Library, player: Id) -> EditorState {
        let draft = Draft::latest(library, player);
        let mut sketch = Sketch::of(draft.stage);
        sketch.brush = library.settings().get(BRUSH.of(player));
        sketch.is_mirrored = library.settings().get(MIRROR.of(player));
        let last_played = || library.games().last_variant(player, GAME)?.parse().ok();
        let setup = library.settings().get(TEST_SETUP.of(player)).or_else(last_played).unwrap_or_default();
        EditorState {
            player,
            typed_name: draft.label.name.clone(),
            draft,
            sketch,
            dialog: None,
            question: None,
            refusal: None,
            setup: Setup { is_endless: false, ..setup },
        }
    }

    /// Whoever opens the link may have nobody to drive a second tank.
    pub fn shared_setup(&self) -> Setup {
        Setup { crew: Crew::One, ..self.setup }
    }

    /// The stage that has both the map and the name that is typed.
    pub fn saved_as_typed(&self, library: &Library) -> Option<Id> {
        let saved = library.stages().named(self.player, &self.typed_name)?;
        (saved.map.parse() == Ok(self.sketch.stage)).then_some(saved.id)
    }

    fn keep_paint(&mut self, library: &mut Library) {
        if self.sketch.stage != self.draft.stage {
            self.draft.change(library, self.sketch.stage, None);
        }
    }

    fn change_draft(&mut self, library: &mut Library, change: impl FnOnce(&mut Draft, &mut Library)) {
        self.sketch.end_stroke();
        self.keep_paint(library);
        change(&mut self.draft, library);
        self.sketch.stage = self.draft.stage;
        self.show(None);
    }

    fn begin_stroke(&mut self, block: usize, ground: Ground) {
        self.sketch.begin_stroke(block, ground);
        self.paint_to(block);
    }

    fn show(&mut self, dialog: Option<EditorDialog>) {
        self.dialog = dialog;
        self.typed_name = self.draft.label.name.clone();
        self.refusal = None;
    }

    fn paint_to(&mut self, block: usize) {
        self.refusal = (!self.sketch.paint_to(block)).then_some(Refusal::ReservedBlock);
    }

    fn ask_and_load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        let stage = self.sketch.stage;
        let is_saved = library.stages().of(self.player).iter().any(|saved| saved.map.parse() == Ok(stage));
        if stage == Stage::EMPTY || is_saved {
            self.load(saved, library);
        } else {
            self.question = Some(Confirmation::Discard(saved));
        }
    }

    /// `None` for an empty map.
    fn load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        let (map, label) = match saved {
            Some(saved) => (saved.map.parse(), Label { name: saved.name, origin: Some(saved.id) }),
            None => (Ok(Stage::EMPTY), Label::default()),
        };
        match map {
            Ok(stage) => {
                self.change_draft(library, |draft, library| draft.change(library, stage, Some(label)))
            }
            Err(flaw) => self.refusal = Some(Refusal::Flaw(flaw)),
        }
    }

    /// Says whether the map can be played, and notes the refusal if not.
    fn check(&mut self) -> bool {
        self.refusal = self.sketch.stage.check().err().map(Refusal::Flaw);
        self.refusal.is_none()
    }

    fn save(&mut self, library: &mut Library) {
        if !self.check() {
            return;
        }
        match library.stages_mut().save(self.player, &self.typed_name, self.sketch.stage.to_string()) {
            Ok(saved) => self.draft.relabel(library, Label { name: saved.name, origin: Some(saved.id) }),
            Err(error) => self.refusal = Some(Refusal::Name(error)),
        }
    }

    fn playable(&mut self, setup: Setup, library: &Library) -> Option<Transcript> {
        // An earlier release kept whatever was typed as the draft's name.
        let course = match library.host.read_name(&self.draft.label.name) {
            Ok(name) => Course::Named(self.sketch.stage, name),
            Err(_) => Course::Single(self.sketch.stage),
        };
        let start = Run::<Battle>::deal_on(course, &mut library.host.dice());
        self.check().then(|| Run::<Battle>::begin(setup, start).transcript())
    }
}
