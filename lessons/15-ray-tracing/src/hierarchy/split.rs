//! Two ways to divide some boxes into two groups.
//!
//! Each moves one group to the front and says how large it is, or says `None` to leave them as
//! one leaf.

use crate::boxes::{BoundingBox, EMPTY, area, union};

common::choices! {
    /// How a hierarchy's items are divided.
    pub enum Split {
        /// Where the surface area heuristic says that rays will have least to do.
        Area = "area",
        /// Into equal numbers.
        Half = "half",
    }
}

/// So few items are never worth dividing.
const SMALL_LEAF: usize = 2;
/// More than this are always divided, even where it seems not to pay.
const LARGE_LEAF: usize = 8;
/// How many bins each axis is cut into.
const BINS: usize = 12;

/// All that the builder knows of an item.
#[derive(Clone, Copy)]
pub(super) struct Boxed {
    pub bounds: BoundingBox,
    pub number: u32,
}

pub(super) fn box_around(boxes: &[Boxed]) -> BoundingBox {
    boxes.iter().map(|it| it.bounds).fold(EMPTY, union)
}

fn box_around_centers(boxes: &[Boxed]) -> BoundingBox {
    BoundingBox::around(boxes.iter().map(|it| it.bounds.center()))
}

// ANCHOR: in_half
/// Half on each side, along the axis on which their centres are most spread out.
pub(super) fn in_half(boxes: &mut [Boxed]) -> Option<usize> {
    if boxes.len() <= SMALL_LEAF {
        return None;
    }
    let centers = box_around_centers(boxes);
    let axis = (centers.max - centers.min).max_position();
    let (half, along) = (boxes.len() / 2, |it: &Boxed| it.bounds.center()[axis]);
    boxes.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)));
    Some(half)
}
// ANCHOR_END: in_half

// ANCHOR: cost
/// Some items, and the box around them.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// The box.
    pub bounds: BoundingBox,
    /// How many items.
    pub count: u32,
}

/// The surface area heuristic: how many tests a ray that has entered `parent` can expect to make,
/// if its items are divided like this. Trying the two new boxes counts as one test.
#[inline]
pub fn expected_cost(parent: &BoundingBox, left: &Group, right: &Group) -> f32 {
    let weighed = |group: &Group| area(&group.bounds) * group.count as f32;
    1.0 + (weighed(left) + weighed(right)) / area(parent)
}
// ANCHOR_END: cost

impl Group {
    const EMPTY: Self = Self { bounds: EMPTY, count: 0 };

    #[inline]
    fn and(self, other: Self) -> Self {
        Self { bounds: union(self.bounds, other.bounds), count: self.count + other.count }
    }
}

// ANCHOR: by_area
/// A place to divide: the bins of `axis` up to `last_bin` go left, and the others go right.
struct Cut {
    axis: usize,
    last_bin: usize,
    cost: f32,
}

/// Divides where the expected cost is least. `parent` is the box around them all.
pub(super) fn by_area(boxes: &mut [Boxed], parent: &BoundingBox) -> Option<usize> {
    if boxes.len() <= SMALL_LEAF {
        return None;
    }
    let centers = box_around_centers(boxes);
    let bins_per_unit = BINS as f32 / (centers.max - centers.min);
    let bins_of = |it: &Boxed| {
        let position = (it.bounds.center() - centers.min) * bins_per_unit;
        position.to_array().map(|it| usize::from(it as u8).min(BINS - 1))
    };
    let mut axes = [[Group::EMPTY; BINS]; 3];
    for it in boxes.iter() {
        for (bins, bin) in axes.iter_mut().zip(bins_of(it)) {
            bins[bin] = bins[bin].and(Group { bounds: it.bounds, count: 1 });
        }
    }

    // There is no cut if all the centres are in one place.
    let Some(cut) = cheapest_cut(&axes, parent) else { return in_half(boxes) };
    if boxes.len() <= LARGE_LEAF && cut.cost >= boxes.len() as f32 {
        return None;
    }
    Some(move_to_front(boxes, |it| bins_of(it)[cut.axis] <= cut.last_bin))
}
// ANCHOR_END: by_area

// ANCHOR: cheapest_cut
fn cheapest_cut(axes: &[[Group; BINS]; 3], parent: &BoundingBox) -> Option<Cut> {
    let mut best: Option<Cut> = None;
    for (axis, bins) in axes.iter().enumerate() {
        // All that is to the right of each bin.
        let mut right = [Group::EMPTY; BINS];
        for bin in (1..BINS).rev() {
            right[bin - 1] = right[bin].and(bins[bin]);
        }
        let mut left = Group::EMPTY;
        for last_bin in (0..BINS).filter(|&bin| bins[bin].count > 0 && right[bin].count > 0) {
            left = left.and(bins[last_bin]);
            let cost = expected_cost(parent, &left, &right[last_bin]);
            if cost < best.as_ref().map_or(f32::INFINITY, |best| best.cost) {
                best = Some(Cut { axis, last_bin, cost });
            }
        }
    }
    best
}
// ANCHOR_END: cheapest_cut

/// Moves the chosen boxes to the front, and says how many there are.
#[inline]
pub fn move_to_front<T>(boxes: &mut [T], is_chosen: impl Fn(&T) -> bool) -> usize {
    let mut chosen = 0;
    for next in 0..boxes.len() {
        // Swapping two that are not chosen does no harm, and is quicker than deciding not to.
        let is_chosen = is_chosen(&boxes[next]);
        boxes.swap(chosen, next);
        chosen += usize::from(is_chosen);
    }
    chosen
}
