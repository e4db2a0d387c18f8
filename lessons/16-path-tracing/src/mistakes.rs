//! Wrong pictures that people really get, from a copy of the tracer's loop.

use common::Color;
use glam::Vec3;
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::material::Bounce;
use crate::path::Path;
use crate::sampler::Sampler;
use crate::spot::Spot;
use crate::tracer::{Tracer, survives};
use crate::vertex::Vertex;

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        NoCosine = "no-cosine" {
            symptom: "Walls glare where the light only grazes them, and curved things look flat.",
            cause: "The light that a shadow ray finds is not multiplied by the cosine at the surface.",
        },
        NoDensity = "no-density" {
            symptom: "Shadows and ceilings are nearly black, and little colour bleeds from the walls.",
            cause: "A bounce's weight is not divided by the density of its direction.",
        },
        CountedTwice = "counted-twice" {
            symptom: "The picture is twice as bright as it should be, and much noisier.",
            cause: "A lamp counts in full when a shadow ray finds it, and again when a bounce does.",
        },
        NanSamples = "nan-samples" {
            symptom: "Single pixels turn black and stay black, and more samples make more of them.",
            cause: "A rare sample divides zero by zero, and the NaN takes over its pixel's average.",
        },
    }
}

impl Mistake {
    /// [`Tracer::trace`], with this mistake in it.
    pub fn trace(
        self,
        tracer: &Tracer<impl World<Spot>>,
        ray: &Ray,
        sampler: &mut Sampler,
    ) -> Color {
        let mut path = Path::new(*ray);
        for bounce in 1.. {
            let Some(vertex) = tracer.advance(&mut path, sampler) else { break };
            if bounce > tracer.bounces {
                break;
            }
            let onward = vertex.scatter(sampler.triple());
            if let Some((to_lamp, direct)) = tracer.direct(&vertex, sampler.triple()) {
                let lost = if self == Self::NoCosine { cosine(&vertex, to_lamp) } else { 1.0 };
                path.gather(direct / lost);
            }
            let Some(onward) = onward else { break };
            path.turn(&vertex, self.spoil(&vertex, onward));
            if bounce > tracer.safe_bounces && !survives(&mut path, sampler) {
                break;
            }
        }
        path.light
    }

    fn spoil(self, vertex: &Vertex, bounce: Bounce) -> Bounce {
        let Some(density) = bounce.density else { return bounce };
        match self {
            Self::NoDensity => Bounce { weight: bounce.weight * density.min(1.0), ..bounce },
            // The next lamp to be met will think that no shadow ray could have found it.
            Self::CountedTwice => Bounce { density: None, ..bounce },
            Self::NanSamples => {
                // As if the random number behind the cosine had only eight bits, and could be 1.
                let coarse = (cosine(vertex, bounce.direction).powi(2) * 255.0).round();
                Bounce { weight: bounce.weight * coarse / coarse, ..bounce }
            }
            Self::None | Self::NoCosine => bounce,
        }
    }
}

fn cosine(vertex: &Vertex, direction: Vec3) -> f32 {
    vertex.world_from_local.z_axis.dot(direction)
}
