//! Strips: runs of vertices in which each one after the second adds a triangle.

/// Each vertex makes a triangle with the two before it. Every second triangle would face
/// backwards, so two of its corners are swapped.
pub fn strip<T: Copy>(run: &[T]) -> impl ExactSizeIterator<Item = [T; 3]> {
    run.array_windows()
        .enumerate()
        .map(|(index, &[a, b, c])| if index % 2 == 0 { [a, b, c] } else { [b, a, c] })
}
