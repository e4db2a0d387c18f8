//! Finds where to divide some triangles: lesson 15's bins, with a cost that counts leaves.

use glam::Vec3A;
use lesson15::boxes::AlignedBox;
use lesson17::wide::LANES;

use super::item::Item;

/// How many bins each axis is cut into.
const BINS: usize = 16;

// ANCHOR: cost
/// Some triangles, and the box around them.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// The box.
    pub bounds: AlignedBox,
    /// How many triangles.
    pub count: u32,
}

impl Group {
    /// The surface area heuristic, when trying a leaf of sixteen costs the same as trying one.
    #[inline(always)]
    pub fn cost(&self) -> f32 {
        self.bounds.half_area() * self.count.div_ceil(LANES as u32) as f32
    }
}
// ANCHOR_END: cost

impl Group {
    const EMPTY: Self = Self { bounds: AlignedBox::EMPTY, count: 0 };

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        let count = self.count.wrapping_add(other.count);
        Self { bounds: self.bounds.union(other.bounds), count }
    }
}

/// Says which bins an item belongs in.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    start: Vec3A,
    bins_per_unit: Vec3A,
}

impl Ruler {
    /// For items whose positions fill this box.
    pub fn across(AlignedBox { min, max }: AlignedBox) -> Self {
        let bins_per_unit = (BINS as f32 - 0.6) / (max - min).max(Vec3A::splat(1e-30));
        Self { start: min, bins_per_unit }
    }

    /// The item's bin on each axis.
    #[inline(always)]
    pub fn bins_of(&self, item: &Item) -> [usize; 3] {
        // Adding 2²³ leaves the nearest whole number in a float's low bits, faster than `as` can.
        let bins = (item.position() - self.start) * self.bins_per_unit + 8_388_608.0;
        bins.to_array().map(|it| it.to_bits() as usize % BINS)
    }
}

/// A place to divide: the bins of `axis` up to `last_bin` go left, and the others go right.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    /// 0, 1 or 2 for x, y or z.
    pub axis: usize,
    /// The last bin on the left.
    pub last_bin: usize,
    /// The boxes around the two sides.
    pub sides: [AlignedBox; 2],
}

// ANCHOR: bins
/// For each axis, what has fallen in each bin.
pub struct Bins([[Group; BINS]; 3]);

impl Bins {
    /// Sorts some items into bins.
    #[inline]
    pub fn of(items: &[Item], ruler: &Ruler) -> Self {
        let mut axes = [[Group::EMPTY; BINS]; 3];
        for item in items {
            for (bins, bin) in axes.iter_mut().zip(ruler.bins_of(item)) {
                bins[bin] = bins[bin].and(Group { bounds: item.bounds(), count: 1 });
            }
        }
        Self(axes)
    }

    /// The bins of two lots of items together. The order makes no difference, even to a last bit.
    pub fn merge(mut self, other: Self) -> Self {
        for (bin, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *bin = bin.and(*other);
        }
        self
    }
}
// ANCHOR_END: bins

impl Bins {
    /// The cut whose two sides cost least. There is none if all the items are in one bin.
    pub fn cheapest_cut(&self) -> Option<Cut> {
        // A cost's bits are in the order of the costs, so the least key is the cheapest cut.
        let mut least_key = u64::MAX;
        for (axis, bins) in self.0.iter().enumerate() {
            let (mut right, mut right_costs) = (Group::EMPTY, [0.0; BINS]);
            for bin in (1..BINS).rev() {
                right = right.and(bins[bin]);
                right_costs[bin - 1] = right.cost();
            }
            let mut left = Group::EMPTY;
            for last_bin in 0..BINS - 1 {
                left = left.and(bins[last_bin]);
                // An empty side costs infinity times 0, which is NaN, whose bits come last.
                let cost = left.cost() + right_costs[last_bin];
                let key = u64::from(cost.to_bits()) << 32 | (axis * BINS + last_bin) as u64;
                least_key = least_key.min(key);
            }
        }
        let (cost, place) = (f32::from_bits((least_key >> 32) as u32), least_key as u32 as usize);
        let (axis, last_bin) = (place / BINS, place % BINS);
        let around = |bins: &[Group]| bins.iter().fold(AlignedBox::EMPTY, |a, b| a.union(b.bounds));
        let (left, right) = self.0[axis].split_at(last_bin + 1);
        cost.is_finite().then(|| Cut { axis, last_bin, sides: [around(left), around(right)] })
    }
}
