//! The state of the stage editor.

use crate::records::{
    Address, Id, Library, Merge, MergeRule, NameError, PlayerSetting, SavedStage, SettingValue,
    stored_as_text,
};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, Crew, Direction, Flaw, GAME, Ground, Model, Setup, Sketch, Stage};
use crate::rules::{Rules, Transcript};
use crate::ui::play::{Effect, Screen, Surroundings};

/// Its parameter in the game's address.
pub const PAGE: &str = "edit";
/// The map that is being painted.
pub const DRAFT: PlayerSetting<Stage> = PlayerSetting::new("draft", Stage::EMPTY, Merge::KeepsBoth);
/// The saved stage that it came from, which saving may replace without asking. On another device the
/// map may be another.
const ORIGIN: PlayerSetting<Option<Id>> = PlayerSetting::new("draft-origin", None, Merge::Never);
/// With these, a test play or a reload finds the editor as it was left.
const NAME: PlayerSetting<String> = PlayerSetting::new("draft-name", String::new(), Merge::FillsGap);
const BRUSH: PlayerSetting<Ground> = PlayerSetting::new("brush", Ground::Brick, Merge::FillsGap);
const MIRROR: PlayerSetting<bool> = PlayerSetting::new("mirror", false, Merge::FillsGap);
const TEST_SETUP: PlayerSetting<Option<Setup>> = PlayerSetting::new("test-setup", None, Merge::FillsGap);

stored_as_text!(Stage, Setup);

impl SettingValue for Ground {
    fn read(text: &str) -> Option<Ground> {
        Ground::ALL.get(usize::read(text)?).copied()
    }

    fn write(&self) -> String {
        (*self as usize).write()
    }
}

pub fn merge_rules() -> Vec<MergeRule> {
    vec![DRAFT.merge_rule(), ORIGIN.merge_rule()]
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
    pub sketch: Sketch,
    pub typed_name: String,
    pub dialog: Option<EditorDialog>,
    pub question: Option<Confirmation>,
    pub refusal: Option<Refusal>,
    /// What a test is played in.
    pub setup: Setup,
}

/// The editor's address, if a game is a test of the map in it.
pub fn way_back(library: &Library, player: Id, course: Course) -> Option<String> {
    let is_draft = course == Course::Single(library.settings().get(DRAFT.of(player)));
    is_draft.then(|| Address::page(PAGE).hash(GAME))
}

/// A saved stage that has just this map.
pub fn saved_copy(library: &Library, player: Id, stage: Stage) -> Option<Id> {
    library.stages().of(player).iter().find(|saved| saved.map.parse() == Ok(stage)).map(|saved| saved.id)
}

impl Screen for EditorState {
    type Action = Action;
    const CATCH_UP: Action = Action::CatchUp;
    const LEAVE: Option<Action> = Some(Action::EndStroke);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        let library = &mut *around.library;
        if !self.sketch.is_stroking() {
            self.follow_other_tabs(library);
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
            Action::CancelStroke => self.edit(Sketch::cancel_stroke),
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
                self.edit(|sketch| sketch.choose_enemies(sketch.stage.lineup().with(model, count)))
            }
            Action::ChooseSetup(setup) => {
                self.setup = setup;
                library.settings_mut().set(TEST_SETUP.of(self.player), Some(setup));
            }
            Action::Undo => self.edit(Sketch::undo),
            Action::Redo => self.edit(Sketch::redo),
            Action::NewMap => self.ask_and_load(None, library),
            Action::TestPlay => {
                if let Some(transcript) = self.playable(self.setup, library) {
                    around.effects.push(Effect::Go(Address::practice(GAME, &transcript).hash(GAME)));
                }
            }
            Action::Share => {
                // Whoever opens the link may have nobody to drive a second tank.
                if let Some(transcript) = self.playable(Setup { crew: Crew::One, ..self.setup }, library) {
                    self.dialog = Some(EditorDialog::Link(library.attempts_mut().make_link(
                        self.player,
                        GAME,
                        &transcript.into(),
                    )));
                }
            }
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::CloseDialog => self.show(None),
            Action::TypeName(name) => self.name(name, library),
            Action::Save => match library.stages().named(self.player, &self.typed_name) {
                Some(other) if Some(other.id) != library.settings().get(ORIGIN.of(self.player)) => {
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
        if !self.sketch.is_stroking() && self.sketch.stage != library.settings().get(DRAFT.of(self.player)) {
            match self.sketch.stage {
                stage if stage == Stage::EMPTY => library.settings_mut().remove(DRAFT.of(self.player)),
                stage => library.settings_mut().set(DRAFT.of(self.player), stage),
            }
        }
        true
    }
}

impl EditorState {
    pub fn open(library: &Library, player: Id) -> EditorState {
        let mut sketch = Sketch::of(library.settings().get(DRAFT.of(player)));
        sketch.brush = library.settings().get(BRUSH.of(player));
        sketch.is_mirrored = library.settings().get(MIRROR.of(player));
        let last_played = || library.games().last_variant(player, GAME)?.parse().ok();
        let setup = library.settings().get(TEST_SETUP.of(player)).or_else(last_played).unwrap_or_default();
        EditorState {
            player,
            sketch,
            typed_name: library.settings().get(NAME.of(player)),
            dialog: None,
            question: None,
            refusal: None,
            setup: Setup { is_endless: false, ..setup },
        }
    }

    fn name(&mut self, typed: String, library: &mut Library) {
        library.settings_mut().set(NAME.of(self.player), typed.clone());
        self.typed_name = typed;
    }

    fn edit(&mut self, change: impl FnOnce(&mut Sketch)) {
        change(&mut self.sketch);
        self.refusal = None;
    }

    fn begin_stroke(&mut self, block: usize, ground: Ground) {
        self.sketch.begin_stroke(block, ground);
        self.paint_to(block);
    }

    fn show(&mut self, dialog: Option<EditorDialog>) {
        self.dialog = dialog;
        self.refusal = None;
    }

    fn paint_to(&mut self, block: usize) {
        self.refusal = (!self.sketch.paint_to(block)).then_some(Refusal::ReservedBlock);
    }

    /// All of a player's tabs paint one map, so none overwrites another's strokes.
    fn follow_other_tabs(&mut self, library: &mut Library) {
        let latest = library.settings_mut().latest(DRAFT.of(self.player));
        if latest != self.sketch.stage {
            self.sketch.replace(latest);
            let name = library.settings().get(NAME.of(self.player));
            // The other tab has opened another stage.
            if name != self.typed_name {
                self.sketch.forget_changes();
            }
            self.typed_name = name;
        }
    }

    fn ask_and_load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        if self.sketch.stage == Stage::EMPTY || saved_copy(library, self.player, self.sketch.stage).is_some()
        {
            self.load(saved, library);
        } else {
            self.question = Some(Confirmation::Discard(saved));
        }
    }

    /// `None` for an empty map.
    fn load(&mut self, saved: Option<SavedStage>, library: &mut Library) {
        match saved.as_ref().map_or(Ok(Stage::EMPTY), |saved| saved.map.parse()) {
            Ok(stage) => self.sketch.replace(stage),
            Err(flaw) => return self.refusal = Some(Refusal::Flaw(flaw)),
        }
        // Save replaces the opened stage unasked, so Undo must bring back no other's map.
        if saved.is_some() {
            self.sketch.forget_changes();
        }
        library.settings_mut().set(ORIGIN.of(self.player), saved.as_ref().map(|saved| saved.id));
        self.name(saved.map(|saved| saved.name).unwrap_or_default(), library);
        self.show(None);
    }

    /// Says whether the map can be played, and notes the refusal if not.
    fn check(&mut self) -> bool {
        self.refusal = self.sketch.stage.check().err().map(Refusal::Flaw);
        self.refusal.is_none()
    }

    fn save(&mut self, library: &mut Library) {
        if self.check() {
            match library.stages_mut().save(self.player, &self.typed_name, self.sketch.stage.to_string()) {
                Ok(id) => library.settings_mut().set(ORIGIN.of(self.player), Some(id)),
                Err(error) => self.refusal = Some(Refusal::Name(error)),
            }
        }
    }

    fn playable(&mut self, setup: Setup, library: &Library) -> Option<Transcript> {
        let start = Run::<Battle>::deal_on(Course::Single(self.sketch.stage), &mut library.host.dice());
        self.check().then(|| Run::<Battle>::begin(setup, start).transcript())
    }
}
