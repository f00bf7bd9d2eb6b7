/* The ruler above the lanes: scrolling and scrubbing, and then how it looks. */
#include "game/tray/tray.h"

#include "ui/presses.h"

#include <math.h>

#define SNAP_BEATS 0.12f /* this near to a whole beat, a dragged playhead rests on it */
#define COLUMNS_PER_NOTCH 2.0f
#define COLUMNS_PER_PAGE 4.0f

#define LINE_WIDTH 2.0f
#define EVENT_SIZE 11.0f
#define UNHEARD_OPACITY 0.45f
#define HANDLE_WIDTH 12.0f
#define HANDLE_HEIGHT 20.0f

static void scroll(struct tray *tray) {
    struct input *input = tray->ui->input;
    int pager = menu_update(tray->ui, &tray->pagers, false);
    if (pager != MENU_NOTHING) {
        tray->scroll_goal += COLUMNS_PER_PAGE * (float)tray->pagers.buttons[pager].choice;
    }
    if (rect_contains(tray->area, input_mouse(input).position)) {
        tray->scroll_goal -= COLUMNS_PER_NOTCH * input_take_wheel(input);
    }

    /* The view follows the playhead, except as a run winds back by itself. */
    float playhead = stage_playhead(tray->stage);
    if (playhead != tray->followed &&
        (tray->sidebar->state != STATE_IDLE || tray->stage->replay.is_held)) {
        float position = schedule_position(&tray->schedule, playhead);
        tray_reveal(tray, position, position + 0.5f);
    }
    tray->followed = playhead;
}

static void scrub(void *user) {
    struct tray *tray = user;
    struct input *input = tray->ui->input;
    struct mouse mouse = input_mouse(input);
    struct rect ruler = tray->ruler;
    struct rect reach = {ruler.x - GAP, ruler.y, ruler.width + GAP, ruler.height};
    scroll(tray);

    bool is_grabbed = ui_take_click(tray->ui, &tray->ruler, reach, tray->opacity);
    bool is_held = ui_is_held(tray->ui, &tray->ruler);
    tray->is_ruler_hovered = is_held || rect_contains(reach, mouse.position);
    if (is_grabbed || (is_held && mouse.moved)) {
        float beats = schedule_beats_at(&tray->schedule, tray_position_at(tray, mouse.position).x);
        bool is_near_whole = fabsf(beats - roundf(beats)) < SNAP_BEATS;
        stage_scrub_to(tray->stage, is_near_whole ? roundf(beats) : beats);
    } else if (input_take_with(input, ',', MODIFIER_SHIFT)) {
        stage_scrub_to(tray->stage, 0);
    } else if (input_take_with(input, '.', MODIFIER_SHIFT)) {
        stage_scrub_to(tray->stage, stage_length(tray->stage));
    } else if (input_take_either(input, ',', PAD_LOOK_LEFT)) {
        stage_scrub_by_one(tray->stage, -1);
    } else if (input_take_either(input, '.', PAD_LOOK_RIGHT)) {
        stage_scrub_by_one(tray->stage, 1);
    }
}

static void rearrange(act self, void *tray) {
    (void)self;
    tray_arrange(tray);
}

act scrubbing(struct tray *tray) {
    act_world *world = tray->ui->world;
    act new_shift = act_serial(act_wait_event(world, &tray->stage->shift_changed),
                               act_call(world, rearrange, tray));
    return act_parallel(ui_poll(tray->ui, "scrub", scrub, tray),
                        act_name(act_repeat(new_shift, ACT_FOREVER), "follow the shift"));
}

static void draw_line_down(const struct tray *tray, float x, float width, struct color color) {
    struct rect line = {x - width / 2, tray->cards.y, width, tray->cards.height - CARD_SPACING / 2};
    draw_rect(tray->ui->canvas, line, 0, color);
}

/* The beat on which the run goes wrong is tinted. Merely running out of cards is not marked. */
static void draw_beat(const struct tray *tray, int beat, float column) {
    const struct stage *stage = tray->stage;
    struct rect cell = {tray_x(tray, column), tray->ruler.y, tray->column_width,
                        tray->ruler.height + tray->cards.height};
    if (stage->marks.warning.kind == OUTCOME_CRASHED && beat == stage->marks.warning.beats - 1) {
        draw_rect(tray->ui->canvas, cell, CARD_RADIUS,
                  color_faded(COLOR_DANGER, 0.22f * stage->marks.warning_shown));
    }
    struct color ink = beat < stage->preview.outcome.beats ? COLOR_MUTED : COLOR_EDGE;
    struct text_style style = beat == stage_beat_in_view(stage) ? text_bold(TEXT_SMALL, COLOR_TEXT)
                                                                : text_regular(TEXT_SMALL, ink);
    struct point middle = {rect_center(cell).x, rect_center(tray->ruler).y};
    draw_text(tray->ui->canvas, phrase_of("%d", beat + 1).text, middle, text_centered(style));
    draw_line_down(tray, cell.x + cell.width, 1, color_faded(COLOR_EDGE, 0.45f));
}

/* The board emits as a beat begins, and a card after that, from the chip space. An event that is
 * heard runs down through the lanes. On a beat with several, each colour has its height. */
static void draw_emission(const struct tray *tray, const struct preview *preview, int index) {
    const struct emission *emission = &preview->emissions[index];
    int beat = emission->beat;
    bool has_company = (index > 0 && emission[-1].beat == beat) ||
                       (index + 1 < preview->emission_count && emission[1].beat == beat);
    float column = emission->robot < 0 ? schedule_position(&tray->schedule, (float)beat)
                                       : schedule_column(&tray->schedule, beat);
    float drop = has_company ? (EVENT_SIZE - 2) * ((float)emission->color - EVENT_PINK) : 0;
    struct point at = {tray_x(tray, column), rect_center(tray->ruler).y + drop};
    struct color tint = SIGNS[emission->color].tint;
    ui_draw_icon(tray->ui, SIGNS[emission->color].icon, at, EVENT_SIZE,
                 color_faded(tint, emission->is_heard ? 1 : UNHEARD_OPACITY));
    draw_line_down(tray, at.x, LINE_WIDTH, color_faded(tint, emission->is_heard ? 0.6f : 0));
}

void ruler_draw_under_cards(const struct tray *tray) {
    const struct schedule *schedule = &tray->schedule;
    float hover = ui_glow(tray->ui, &tray->is_ruler_hovered, tray->is_ruler_hovered);
    draw_rect(tray->ui->canvas, rect_inset(tray->ruler, 3), CARD_RADIUS,
              color_faded(COLOR_RAISED, hover));

    float end = tray->scroll + (tray->ruler.width - GAP) / tray->column_width;
    for (int beat = (int)schedule_beats_at(schedule, tray->scroll);
         schedule_column(schedule, beat) + 0.5f < end; beat++) {
        /* When an edit makes room for a chip, the later beats glide along with their cards. */
        const char *id = (const char *)schedule + beat;
        draw_beat(tray, beat, ui_glide(tray->ui, id, schedule_column(schedule, beat)));
    }
    for (int index = 0; index < tray->stage->preview.emission_count; index++) {
        draw_emission(tray, &tray->stage->preview, index);
    }
}

void ruler_draw_playhead(const struct tray *tray) {
    const struct ui *ui = tray->ui;
    float playhead = stage_playhead(tray->stage);
    struct point at = {tray_x(tray, schedule_position(&tray->schedule, playhead)),
                       tray->cards.y - HANDLE_HEIGHT / 2};
    if (!rect_contains(rect_inset(tray->ruler, -1), at)) {
        return;
    }
    struct rect handle = rect_around(at, HANDLE_WIDTH, HANDLE_HEIGHT);
    float strength = ui_glow(ui, &tray->followed, playhead > 0 || tray->is_ruler_hovered);
    struct color color = color_mix(COLOR_MUTED, COLOR_WHITE, strength);
    draw_line_down(tray, at.x, LINE_WIDTH, color_faded(color, 0.4f + 0.6f * strength));
    draw_rect(ui->canvas, handle, HANDLE_WIDTH / 3, color);
    draw_rect(ui->canvas, rect_around(at, LINE_WIDTH, GAP), 0, COLOR_PANEL);
    xray_action(ui, rect_inset(handle, -GAP / 2), "the playhead",
                stage_playhead_mover(tray->stage));
}
