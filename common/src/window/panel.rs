//! The panel beside the picture: views, figures, knobs and stats.

use egui::{ComboBox, Context, Grid, RichText, ScrollArea, SidePanel, Ui};

use super::knob_widgets;
use super::session::Session;
use crate::Settings;

/// The panel's width, in points.
pub(super) const WIDTH: f32 = 300.0;

pub(super) fn set_style(context: &Context) {
    context.set_theme(egui::Theme::Dark);
    context.style_mut(|style| {
        style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(200);
        style.interaction.selectable_labels = false;
        style.spacing.slider_width = 104.0;
    });
}

pub(super) fn show(context: &Context, session: &mut Session) {
    let panel = SidePanel::right("panel").exact_width(WIDTH).resizable(false);
    panel.show_separator_line(false).show(context, |ui| {
        egui::TopBottomPanel::bottom("actions")
            .frame(egui::Frame::NONE.inner_margin(egui::vec2(0.0, 6.0)))
            .show_inside(ui, |ui| actions(ui, session));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(6.0);
            choose_view(ui, session);
            ui.separator();
            knob_widgets::show(ui, &mut session.settings);
            ui.separator();
            stats(ui, session);
        });
    });
    story(context, session);
}

fn choose_view(ui: &mut Ui, session: &mut Session) {
    let (lesson, current) = (&session.lesson, session.settings.view());
    let mut chosen = None;
    ui.horizontal(|ui| {
        ComboBox::from_id_salt("view").selected_text(current.name).width(150.0).show_ui(ui, |ui| {
            for view in &lesson.views {
                let item = ui.selectable_label(view.name == current.name, view.name);
                if item.on_hover_text(view.about).clicked() {
                    chosen = Some(Settings::new(view));
                }
            }
        });
        ComboBox::from_id_salt("figure").selected_text("Figures").width(116.0).show_ui(ui, |ui| {
            for figure in &current.figures {
                if ui.selectable_label(false, figure.name).clicked() {
                    chosen = lesson.figure(figure.name).ok();
                }
            }
        });
    });
    ui.label(current.about);
    if let Some(settings) = chosen {
        session.switch_to(settings);
    }
}

fn stats(ui: &mut Ui, session: &mut Session) {
    let Some(shown) = &session.shown else { return };
    let mut rows = vec![
        ("frame time", format!("{:.1} ms", shown.frame_time.as_secs_f64() * 1000.0)),
        ("size", shown.settings.size.to_string()),
    ];
    if shown.is_animated {
        rows.push(("time", format!("{:.1} s", shown.settings.time)));
    }
    if shown.settings.view().samples.is_some() {
        rows.push(("samples", format!("{} of {}", shown.samples, shown.settings.samples)));
    }
    rows.extend(shown.stats.iter().map(|(name, stat)| (*name, stat.to_string())));
    Grid::new("stats").num_columns(2).show(ui, |ui| {
        for (name, value) in rows {
            ui.label(name);
            ui.add(egui::Label::new(RichText::new(value).monospace()).wrap());
            ui.end_row();
        }
    });
    ui.checkbox(&mut session.fills_window, "Size follows the window");
}

fn actions(ui: &mut Ui, session: &mut Session) {
    ScrollArea::vertical().max_height(120.0).show(ui, |ui| match &session.notice {
        Some(Ok(text)) => drop(ui.label(text)),
        Some(Err(text)) => drop(ui.colored_label(ui.visuals().warn_fg_color, text)),
        None => {}
    });
    ui.horizontal(|ui| {
        let mut button = |label, help| ui.button(label).on_hover_text(help).clicked();
        if button(if session.is_paused { "Play" } else { "Pause" }, "Space") {
            session.toggle_pause();
        }
        if button("Reset", "R") {
            session.reset();
        }
        if button("Screenshot", "P: saves the picture under renders/") {
            session.save_screenshot();
        }
        if button("Command", "C: prints the command line for this picture") {
            session.print_command_line();
        }
    });
    ui.weak(match session.settings.viewpoint() {
        Some(_) => {
            "Click a pixel to probe it. Drag to orbit, scroll to zoom, WASD to fly. Escape quits."
        }
        None => "Click a pixel to probe it. Escape quits.",
    });
}

fn story(context: &Context, session: &mut Session) {
    let Some(story) = &session.story else { return };
    let mut is_open = true;
    let window = egui::Window::new("Probe").default_size([440.0, 170.0]).scroll(true);
    // In the bottom left corner, where it hides least of the picture.
    let window =
        window.pivot(egui::Align2::LEFT_BOTTOM).default_pos(context.content_rect().left_bottom());
    window.open(&mut is_open).show(context, |ui| {
        ui.add(egui::Label::new(RichText::new(story).monospace().size(11.0)).extend())
    });
    if !is_open {
        session.story = None;
    }
}
