//! The JSON that a bot is sent each turn, and the answers that it may give. `docs/bots.md`
//! describes both for the authors of bots.

use serde::{Deserialize, Serialize, Serializer};
use yellowline::bots::{Fault, Order, Situation};
use yellowline::level::{Moves, board_rows, ground_rows, quoted};
use yellowline::rules::{Board, Ending, Event, Fate, Kind, Plan, Pos, Predator};

/// The most tiles that are kept of the plans in one answer. Plans are only drawn, so the rest can
/// be dropped.
const MAX_PLAN_TILES: usize = 20_000;

/// A position in JSON: `[x, y]`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct JsonPos(i32, i32);

impl From<Pos> for JsonPos {
    fn from(pos: Pos) -> Self {
        Self(pos.x, pos.y)
    }
}

impl From<JsonPos> for Pos {
    fn from(JsonPos(x, y): JsonPos) -> Self {
        Self::new(x, y)
    }
}

#[derive(Serialize)]
pub struct JsonPredator {
    at: JsonPos,
    #[serde(serialize_with = "serialize_kind")]
    kind: Kind,
}

impl From<&Predator> for JsonPredator {
    fn from(predator: &Predator) -> Self {
        Self { at: predator.at().into(), kind: predator.kind() }
    }
}

#[derive(Serialize)]
struct JsonPlan<'a> {
    #[serde(serialize_with = "serialize_tiles")]
    steps: &'a [Pos],
    ending: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dash_in: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<Vec<JsonPos>>,
}

impl<'a> JsonPlan<'a> {
    fn new(plan: &'a Plan, predator: &Predator) -> Self {
        let ending = plan.ending.map(|ending| match ending {
            Ending::Reaches => "reaches",
            Ending::Stuck => "stuck",
            Ending::Misses => "misses",
            Ending::Lost(Fate::Pit) => "pit",
            Ending::Lost(Fate::Crash) => "crash",
            Ending::Lost(Fate::Flattened) => "flattened",
        });
        let lane = predator.wind_up().map(|_| predator.path().clone().map(JsonPos::from).collect());
        Self { steps: &plan.walked, ending, dash_in: predator.wind_up(), lane }
    }
}

fn serialize_kind<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

fn serialize_tiles<S: Serializer>(tiles: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tiles.iter().copied().map(JsonPos::from))
}

/// The line that a bot reads.
#[derive(Serialize)]
struct Question<'a> {
    turn: usize,
    rows: Vec<String>,
    ground: Vec<String>,
    prey: JsonPos,
    predators: Vec<JsonPredator>,
    ids: Vec<usize>,
    last_move: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plans: Option<Vec<JsonPlan<'a>>>,
}

/// Appends a bot's question to `line`, with its newline. Only a prey is given `plans`.
pub fn write_question(line: &mut Vec<u8>, situation: &Situation, plans: Option<&[Plan]>) {
    let Situation { turn, board, last_move, refusal } = *situation;
    let predators = board.predators();
    let question = Question {
        turn,
        rows: board_rows(board),
        ground: ground_rows(board),
        prey: board.prey().into(),
        predators: predators.iter().map(JsonPredator::from).collect(),
        ids: predators.iter().map(Predator::id).collect(),
        last_move: last_move.map(|event| Moves(vec![event])),
        refused: refusal.map(|refusal| refusal.to_string()),
        plans: plans.map(|plans| {
            let pairs = plans.iter().zip(predators);
            pairs.map(|(plan, predator)| JsonPlan::new(plan, predator)).collect()
        }),
    };
    serde_json::to_writer(&mut *line, &question).expect("writing to memory cannot fail");
    line.push(b'\n');
}

/// Whether `line` has the form of an answer, from either a prey or a predator bot.
pub fn is_answer(line: &str) -> bool {
    read_move(line).is_ok() || serde_json::from_str::<PredatorAnswer>(trim(line)).is_ok()
}

/// Parses a prey bot's answer.
pub fn read_move(answer: &str) -> Result<Event, Fault> {
    // A bot that reads JSON often answers with a JSON string, so quotes are allowed.
    match trim(answer).trim_matches('"').parse::<Moves>().as_ref().map(|moves| &moves.0[..]) {
        Ok(&[turn]) => Ok(turn),
        _ => Err(unreadable_answer(answer, "one of U, D, L and R, or . to wait")),
    }
}

/// The line that a predator bot writes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PredatorAnswer {
    steps: Vec<JsonPos>,
    #[serde(default)]
    plans: Vec<Vec<JsonPos>>,
}

/// Parses a predator bot's answer into one order for each predator on `board`.
pub fn read_orders(answer: &str, board: &Board) -> Result<Vec<Order>, Fault> {
    let expected = r#"JSON such as {"steps": [[2, 0]]}: a pair of whole numbers for each predator, and no other field but "plans""#;
    let PredatorAnswer { steps, plans } =
        serde_json::from_str(trim(answer)).map_err(|_| unreadable_answer(answer, expected))?;
    let count = board.predators().len();
    if steps.len() != count || plans.len() > count {
        let (steps, plans) = (steps.len(), plans.len());
        return Err(Fault(format!(
            "it gave {steps} steps and {plans} plans, and the number of predators is {count}. Give \
            one step for each that is left; one that is to stay gets its own tile"
        )));
    }
    let mut plans = plans.into_iter();
    let orders = board.predators().iter().zip(steps).map(|(predator, step)| {
        let plan = plans.next().unwrap_or_default();
        let plan = plan.iter().take(MAX_PLAN_TILES / count).map(|&tile| tile.into()).collect();
        Order { plan, ..Order::new(predator, step.into()) }
    });
    Ok(orders.collect())
}

/// Removes white space, and the byte order mark that some runtimes write first.
fn trim(answer: &str) -> &str {
    answer.trim_start_matches('\u{feff}').trim()
}

fn unreadable_answer(answer: &str, expected: &str) -> Fault {
    Fault(format!(
        "it answered {}. Answer with {expected}, and write notes to standard error",
        quoted(trim(answer))
    ))
}
