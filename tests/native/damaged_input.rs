//! Every parser is fed damaged copies of good input. It may refuse; what it accepts must be usable.

use crate::{
    formats::{EXPORT_1, device_holding, games_in, imported, links},
    support::{Device, damage},
};
use base64ct::{Base64UrlUnpadded, Encoding};
use bullpen::{
    records::{Library, link},
    rules::{
        Dice, Game, GameOutcome, ParseError, Rules, Transcript,
        blocks::Blocks,
        eggs::{self, mbf},
        numbers,
        realtime::{MAX_TICKS, Replay, Run, Simulation, Tape},
        tanks::{Battle, Course, Stage},
    },
};

/// Does what the scoreboard, the menu and the export do.
fn look_at_everything(device: &Device, library: &mut Library) {
    fn rank<R: Rules>(library: &Library) {
        for mode in library.modes(Game::of::<R>()) {
            assert_eq!(library.ranking::<R>(&mode).len(), library.players().len());
        }
    }
    rank::<numbers::Round>(library);
    rank::<eggs::Round>(library);
    rank::<Run<Blocks>>(library);
    rank::<Run<Battle>>(library);
    imported(&device.export(library));
}

#[test]
fn a_damaged_save_is_kept_and_costs_only_itself() {
    let (mut dice, sound) = (Dice::new(1), device_holding(EXPORT_1).snapshot());
    for (key, value) in sound.iter().cycle().take(1500) {
        let device = Device::new();
        device.values.replace(sound.clone());
        device.values.borrow_mut().insert(key.clone(), damage(value, &mut dice));
        let (before, mut library) = (device.snapshot(), device.tab());
        look_at_everything(&device, &mut library);
        assert!(library.health().unreadable <= 1);
        assert!(key.contains("player") || games_in(&device, &mut library).len() >= 14);
        let (after, rows) = (device.snapshot(), device.database.rows.borrow());
        let is_archived = |key: &str| rows.contains_key(&key["bullpen.".len()..]);
        let is_spent = |key: &str| {
            key.starts_with("bullpen.open.") && !after.contains_key(key) && library.health().unreadable == 0
        };
        assert!(
            before
                .iter()
                .all(|(key, value)| after.get(key) == Some(value) || is_archived(key) || is_spent(key)),
            "{key}"
        );
    }
}

#[test]
fn a_damaged_export_is_refused_whole_or_usable() {
    let (mut dice, mut refused) = (Dice::new(2), 0);
    // Without the replays, which would soak up nearly all the damage.
    let lines: Vec<&str> = EXPORT_1.lines().filter(|line| line.len() < 400).collect();
    for _ in 0..2000 {
        let device = Device::new();
        let mut library = device.tab();
        match device.import(&mut library, &damage(&lines.join("\n"), &mut dice)) {
            Ok(_) => look_at_everything(&device, &mut library),
            Err(_) => {
                refused += 1;
                assert_eq!(
                    (device.count_of(""), library.players().len(), device.database.rows.borrow().len()),
                    (0, 0, 1)
                );
            }
        }
    }
    assert!((1000..2000).contains(&refused), "{refused}");
}

#[test]
fn a_damaged_link_never_opens_another_game() {
    let mut dice = Dice::new(3);
    for (game, token, _) in links() {
        let sound = link::decode(game, &token).unwrap();
        for _ in 0..200 {
            assert!(link::decode(game, &damage(&token, &mut dice)).map_or(true, |opened| opened == sound));
        }
    }
}

/// A transcript that is accepted means one game: written out and read again, it is the same, with
/// the same end. Damage to the moves leaves the start alone. `check` holds it against its text.
fn damaged_transcripts<R: Rules>(rounds: usize, check: fn(&R, &Transcript)) {
    let (mut dice, mut accepted, mut refused) = (Dice::new(4), 0, 0);
    let device = device_holding(EXPORT_1);
    for record in games_in(&device, &mut device.tab()).iter().filter(|record| record.game == Game::of::<R>())
    {
        for round in 0..rounds {
            let mut damaged = record.transcript.clone();
            let part = [&mut damaged.variant, &mut damaged.start, &mut damaged.moves]
                .into_iter()
                .nth(round % 3)
                .unwrap();
            *part = damage(part, &mut dice);
            let Ok(game) = R::read(&damaged) else {
                assert!(R::check(&damaged).is_err(), "{damaged:?}");
                refused += 1;
                continue;
            };
            accepted += 1;
            let (written, again) = (game.transcript(), R::read(&game.transcript()).unwrap());
            assert_eq!((again.transcript(), again.outcome()), (written.clone(), game.outcome()));
            assert!(round % 3 != 2 || written.begins_like(&record.transcript));
            assert!(
                written != record.transcript
                    || game.outcome().map(|outcome| outcome.to_stored()) == record.outcome().cloned()
            );
            check(&game, &damaged);
        }
    }
    assert!(accepted > rounds / 20 && refused > rounds / 2, "{accepted} accepted, {refused} refused");
}

fn replays_to_its_own_end<S: Simulation>(run: &Run<S>, _: &Transcript) {
    let mut replay = Replay::of(run);
    replay.seek(run.tape().last_moment());
    assert_eq!(replay.world().standing(), run.world().standing());
}

/// This is also what a link holds that was damaged before it was sealed.
#[test]
fn a_damaged_transcript_is_refused_or_plays_as_it_reads() {
    damaged_transcripts::<numbers::Round>(900, |round, damaged| {
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
        let guesses: String = round.clues().iter().map(|clue| clue.guess.to_string()).collect();
        assert_eq!((round.secret().to_string(), guesses), (digits(&damaged.start), digits(&damaged.moves)));
    });
    damaged_transcripts::<eggs::Round>(900, |round, damaged| {
        assert_eq!(round.clicks().len(), damaged.moves.split_whitespace().count());
        let is_open = |cell: &usize| matches!(round.cells()[*cell], eggs::Cell::Open(_));
        assert!((0..round.cells().len()).filter(is_open).all(|cell| !round.field().unwrap().is_bone(cell)));
    });
    damaged_transcripts::<Run<Blocks>>(90, replays_to_its_own_end);
    damaged_transcripts::<Run<Battle>>(90, replays_to_its_own_end);
}

#[test]
fn any_bytes_are_a_replay_that_seeks_to_its_own_end() {
    fn play_any_bytes<S: Simulation>(variant: &str, start: &str, dice: &mut Dice) {
        let limit = [20, 256][dice.below(2)];
        let bytes: Vec<u8> = (0..dice.below(300)).map(|_| dice.below(limit) as u8).collect();
        let moves = Base64UrlUnpadded::encode_string(&bytes);
        let transcript = Transcript { variant: variant.into(), start: start.into(), moves };
        replays_to_its_own_end(&Run::<S>::read(&transcript).unwrap(), &transcript);
    }
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        play_any_bytes::<Blocks>("practice", "1:7", &mut dice);
        play_any_bytes::<Battle>("hard-2", "1:7:12", &mut dice);
    }
    let endless = Base64UrlUnpadded::encode_string(&vec![255; MAX_TICKS as usize / 255 + 1]);
    assert_eq!(endless.parse::<Tape>(), Err(ParseError::TooLong));
}

#[test]
fn a_damaged_field_file_is_refused_or_playable() {
    let mut dice = Dice::new(6);
    let file = mbf::write(&eggs::deal_ordinary(eggs::Size::PRESETS[0], 0, &mut dice));
    for _ in 0..20_000 {
        let mut bytes = file.clone();
        let (place, limit) = (dice.below(file.len()), [10, 256][dice.below(2)]);
        bytes[place] = dice.below(limit) as u8;
        bytes.truncate(dice.below(8 * file.len()));
        if let Ok(field) = mbf::read(&bytes) {
            assert_eq!(mbf::read(&mbf::write(&field)).as_ref(), Ok(&field));
            let variant = eggs::Variant { size: field.size(), dealing: eggs::Dealing::Ordinary };
            let round = eggs::Round::begin(variant, Some(field));
            assert_eq!(eggs::Round::read(&round.transcript()), Ok(round));
        }
    }
}

#[test]
fn a_damaged_stage_is_refused_or_playable() {
    let mut dice = Dice::new(7);
    for number in (1..=12).cycle().take(3000) {
        let Ok(stage) = damage(&Stage::campaign(number).to_string(), &mut dice).parse::<Stage>() else {
            continue;
        };
        let expected = stage.check().map(|()| Course::Single(stage)).map_err(|_| ParseError::IllegalStart);
        assert_eq!(stage.to_string().parse(), expected);
    }
}

#[test]
fn a_replay_past_the_length_limit_is_too_long_and_not_damaged() {
    for (game, variant, start) in
        [(Game::of::<Run<Blocks>>(), "sprint", "1:7"), (Game::of::<Run<Battle>>(), "easy-1", "1:7:1")]
    {
        let transcript = Transcript { variant: variant.into(), start: start.into(), moves: "_".repeat(3392) };
        assert_eq!(
            link::decode(game, &link::encode(game, &transcript.into())),
            Err(link::LinkError::TooLong)
        );
    }
}
