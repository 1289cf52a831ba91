//! The outlines of snakes and ladders.

use std::{f64::consts::PI, fmt};

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let round = |value: f64| (value * 10.0).round() / 10.0;
        write!(f, "{},{}", round(self.x), round(self.y))
    }
}

/// Coordinates along and across the line between two points.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    origin: Point,
    unit: Point,
    pub length: f64,
}

impl Axis {
    pub fn new(from: Point, to: Point) -> Self {
        let length = (to.x - from.x).hypot(to.y - from.y).max(0.001);
        Self {
            origin: from,
            unit: Point { x: (to.x - from.x) / length, y: (to.y - from.y) / length },
            length,
        }
    }

    pub fn at(self, along: f64, across: f64) -> Point {
        Point {
            x: self.origin.x + self.unit.x * along - self.unit.y * across,
            y: self.origin.y + self.unit.y * along + self.unit.x * across,
        }
    }

    fn degrees(self) -> f64 {
        self.unit.y.atan2(self.unit.x).to_degrees()
    }
}

/// A path through some points.
pub(super) fn through(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<String> = points.into_iter().map(|point| point.to_string()).collect();
    format!("M{}", points.join(" "))
}

pub(super) struct Ladder {
    pub rails: String,
    pub rungs: String,
}

impl Ladder {
    pub fn new(foot: Point, top: Point, scale: f64) -> Self {
        const MOST_RUNGS: f64 = 120.0;
        let (axis, half) = (Axis::new(foot, top), 8.0 * scale);
        let rail = |across| through([axis.at(0.0, across), axis.at(axis.length, across)]);
        let count = (axis.length / (15.0 * scale)).clamp(2.0, MOST_RUNGS).round();
        let rung = |place: u32| {
            let along = (f64::from(place) + 0.5) * axis.length / count;
            through([axis.at(along, -half), axis.at(along, half)])
        };
        Self { rails: rail(-half) + &rail(half), rungs: (0..count as u32).map(rung).collect() }
    }
}

pub(super) struct Snake {
    pub body: String,
    pub spine: String,
    /// Places the head, which is drawn facing left from the origin.
    pub head: String,
}

impl Snake {
    /// `bends_left` varies the snakes, so that neighbours do not lie on top of each other.
    pub fn new(head: Point, tail: Point, scale: f64, bends_left: bool) -> Self {
        let axis = Axis::new(head, tail);
        let bends = (axis.length / 70.0).clamp(2.0, 12.0).round();
        let sway = (axis.length / 10.0).min(14.0) * if bends_left { 1.0 } else { -1.0 };
        let centre = |share: f64| axis.at(share * axis.length, sway * (share * bends * PI).sin());
        let heading = |share: f64| Axis::new(centre(share), centre(share + 0.001));
        // Thickest behind the neck, and tapering to the tip.
        let girth =
            |share: f64| scale * (0.6 + 5.4 * (1.0 - share.powi(3)) * (0.8 + share).min(1.0));
        let samples = bends as u32 * 9;
        let shares = || (0..=samples).map(|sample| f64::from(sample) / f64::from(samples));
        let side =
            |sign: f64| shares().map(move |share| heading(share).at(0.0, sign * girth(share)));
        Self {
            body: through(side(1.0).chain(side(-1.0).rev())) + "Z",
            spine: through(shares().take_while(|&share| share < 0.9).map(centre)),
            head: format!(
                "translate({head}) rotate({:.0}) scale({scale})",
                heading(0.02).degrees()
            ),
        }
    }
}
