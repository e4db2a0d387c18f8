//! Three macros that turn plain structs and enums into knobs.

/// Declares a struct whose fields are knobs: help, name, type, default, and then limits.
/// A field whose type is another such struct brings in all of that struct's knobs.
///
/// ```
/// # use common_core as common;
/// common::knobs! {
///     /// A ball, and the camera that looks at it.
///     struct Knobs {
///         /// The ball's radius.
///         radius: f32 = 1.0, 0.1..=3.0;
///         /// The camera.
///         camera: common::Viewpoint = common::Viewpoint::default();
///     }
/// }
/// assert_eq!(Knobs::default().radius, 1.0);
/// ```
#[macro_export]
macro_rules! knobs {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $struct:ident {
            $($(#[doc = $help:literal])+ $name:ident: $type:ty = $default:expr $(, $limits:expr)?;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $struct {
            $($(#[doc = $help])+ $visibility $name: $type,)*
        }

        impl Default for $struct {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $crate::declare::KnobType for $struct {
            type Limits = ();

            fn declare(self, _: &str, _: &str, (): ()) -> Vec<$crate::declare::Knob> {
                let groups: Vec<Vec<$crate::declare::Knob>> = vec![$(
                    $crate::declare::KnobType::declare(
                        self.$name,
                        stringify!($name),
                        concat!($($help),+).trim(),
                        ($($limits)?),
                    )
                ),*];
                groups.concat()
            }

            fn read(_: &str, _values: &$crate::declare::Values) -> Self {
                Self { $($name: $crate::declare::KnobType::read(stringify!($name), _values),)* }
            }
        }
    };
}

/// Declares an enum that can be a knob, with the name that `--set` gives each variant.
///
/// ```
/// # use common_core as common;
/// common::choices! {
///     /// How to find the surface.
///     enum Method {
///         /// Solve for it.
///         ClosedForm = "closed-form",
///         /// Walk towards it.
///         Stepping = "stepping",
///     }
/// }
/// assert_eq!(Method::ALL.map(Method::name), ["closed-form", "stepping"]);
/// ```
#[macro_export]
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $enum:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $crate::named_enum! {
            $(#[$attribute])* $visibility $enum { $($(#[$variant_attribute])* $variant = $name,)+ }
            limits: () => |()| $enum::ALL.to_vec(),
            explanation: |_| None
        }
    };
}

/// Declares a lesson's mistakes, with a variant `None` for the right picture. A view lists the
/// ones that it can make as the limits of its `mistake` knob.
///
/// ```
/// # use common_core as common;
/// common::mistakes! {
///     /// Ways to get a sphere wrong.
///     enum Mistake {
///         FarRoot = "far-root" {
///             symptom: "The sphere is lit from behind.",
///             cause: "The half chord is added where it should be subtracted.",
///         },
///     }
/// }
/// common::knobs! {
///     struct Knobs {
///         /// A mistake to make on purpose.
///         mistake: Mistake = Mistake::None, &[Mistake::FarRoot];
///     }
/// }
/// assert_eq!(Knobs::default().mistake.name(), "none");
/// ```
#[macro_export]
macro_rules! mistakes {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $enum:ident {
            $($variant:ident = $name:literal { symptom: $symptom:literal, cause: $cause:literal, },)+
        }
    ) => {
        $crate::named_enum! {
            $(#[$attribute])* $visibility $enum {
                /// The right picture.
                None = "none",
                $(#[doc = $cause] $variant = $name,)+
            }
            limits: &'static [$enum] => |offered| [&[$enum::None], offered].concat(),
            explanation: |mistake| match mistake {
                $enum::None => None,
                $($enum::$variant => {
                    Some($crate::declare::Explanation { symptom: $symptom, cause: $cause })
                })+
            }
        }
    };
}

/// What [`choices!`] and [`mistakes!`] share.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$attribute:meta])* $visibility:vis $enum:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+
        }
        limits: $limits:ty => $offered:expr,
        explanation: $explanation:expr
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $enum {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $enum {
            /// Every variant, in order.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// What `--set` calls it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl $crate::declare::KnobType for $enum {
            type Limits = $limits;

            fn declare(
                self,
                name: &'static str,
                help: &'static str,
                limits: $limits,
            ) -> Vec<$crate::declare::Knob> {
                use $crate::declare::{Choice, Explanation, Kind, Knob, Value};
                let offered: fn($limits) -> Vec<Self> = $offered;
                let explain: fn(Self) -> Option<Explanation> = $explanation;
                let choice = |it: Self| Choice { name: it.name(), mistake: explain(it) };
                let kind = Kind::Choice(offered(limits).into_iter().map(choice).collect());
                vec![Knob { name, help, kind, default: Value::Choice(self.name()) }]
            }

            fn read(name: &str, values: &$crate::declare::Values) -> Self {
                match &values[name] {
                    $($crate::declare::Value::Choice($name) => Self::$variant,)+
                    other => unreachable!("the knob `{name}` let {other:?} in"),
                }
            }
        }
    };
}
