#include "ui/inspector.h"

#include "platform/files.h"
#include "platform/system.h"
#include "platform/window.h"
#include "ui/sources/sources.h"

#include <math.h>
#include <string.h>

#define NEWEST_SAMPLE_WEIGHT 0.1

/* ---- What the inspector asks of us ---- */

static struct canvas *canvas_of(void *inspector) {
    return ((struct inspector *)inspector)->ui->canvas;
}

static struct rect our_rect(act_rect rect) {
    return (struct rect){rect.x, rect.y, rect.width, rect.height};
}

static struct color our_color(uint32_t color) {
    return color_faded((struct color)COLOR_HEX(color >> 8), (float)(color & 0xff) / 255);
}

static struct text_style our_style(act_font font, uint32_t color) {
    const enum font fonts[] = {FONT_REGULAR, FONT_BOLD, FONT_MONO};
    float size = font == ACT_FONT_CODE ? TEXT_SMALL - 1 : TEXT_SMALL;
    return (struct text_style){fonts[font], size, our_color(color), ALIGN_LEFT};
}

static void host_rect(void *user, act_rect rect, float radius, uint32_t color) {
    draw_rect(canvas_of(user), our_rect(rect), radius, our_color(color));
}

static void host_line(void *user, act_point from, act_point to, uint32_t color) {
    draw_line(canvas_of(user), (struct point){from.x, from.y}, (struct point){to.x, to.y}, 2,
              our_color(color));
}

static void host_text(void *user, const char *text, act_point at, act_font font, uint32_t color) {
    draw_text(canvas_of(user), text, (struct point){at.x, at.y}, our_style(font, color));
}

static float host_measure(void *user, const char *text, act_font font) {
    return text_width(canvas_of(user), text, our_style(font, 0));
}

static void host_clip(void *user, const act_rect *rect) {
    if (rect) {
        draw_push_clip(canvas_of(user), our_rect(*rect));
    } else {
        draw_pop(canvas_of(user));
    }
}

/* The source is built into the game, so what is shown is always what is running. */
static long host_load(void *user, const char *path, char *buffer, size_t size) {
    const struct source *source = source_find(path);
    if (!source) { /* the tunings */
        return act_inspector_load_file(user, path, buffer, size);
    }
    size_t length = 0;
    for (int i = 0; source->lines[i] && length < size; i++) {
        length += (size_t)snprintf(buffer + length, size - length, "%s\n", source->lines[i]);
    }
    return length < size ? (long)length : -1;
}

static bool host_save(void *user, const char *path, const char *text) {
    (void)user;
    return files_replace(path, text, strlen(text), &(struct problem){{0}});
}

static void host_copy(void *user, const char *text) {
    act_world *world = ((struct inspector *)user)->world;
    act_push(act_root(world), clipboard_copy(world, text), 0);
    act_update(world, 0); /* it must start while the text lasts */
}

static void host_warn(void *user, const char *text) {
    if (act_now(((struct inspector *)user)->ui->world) > 0) { /* before that, main reports it */
        fprintf(stderr, "lanebots: %s\n", text);
    }
}

/* ---- Life ---- */

bool inspector_init(struct inspector *inspector, struct ui *ui) {
    act_inspector_host host = {inspector,
                               host_rect,
                               host_line,
                               host_text,
                               host_measure,
                               host_clip,
                               host_load,
                               host_save,
                               host_copy,
                               host_warn,
                               .keys = inspector->keys,
                               .note = inspector->note};
    *inspector = (struct inspector){act_inspector_create(ui->world, &host), ui,
                                    act_world_create(NULL), .zoom = 1};
    ui->inspector = inspector;
    return inspector->tool && inspector->world;
}

void inspector_free(struct inspector *inspector) {
    act_inspector_destroy(inspector->tool);
    act_world_destroy(inspector->world);
}

/* ---- Input ---- */

/* Its letters are those that no card, menu or lesson has. */
static const struct {
    int key, pad_button;
} KEYS[] = {
    [ACT_PRESS_UP] = {KEY_UP, PAD_UP},
    [ACT_PRESS_DOWN] = {KEY_DOWN, PAD_DOWN},
    [ACT_PRESS_LEFT] = {KEY_LEFT, PAD_LEFT},
    [ACT_PRESS_RIGHT] = {KEY_RIGHT, PAD_RIGHT},
    [ACT_PRESS_PAGE_UP] = {KEY_PAGE_UP, KEY_NONE},
    [ACT_PRESS_PAGE_DOWN] = {KEY_PAGE_DOWN, KEY_NONE},
    [ACT_PRESS_HOME] = {KEY_HOME, KEY_NONE},
    [ACT_PRESS_END] = {KEY_END, KEY_NONE},
    [ACT_PRESS_ENTER] = {KEY_ENTER, PAD_A},
    [ACT_PRESS_ESCAPE] = {KEY_ESCAPE, PAD_B},
    [ACT_PRESS_BACKSPACE] = {KEY_BACKSPACE, KEY_NONE},
    [ACT_PRESS_SLOW] = {'k', PAD_LEFT_STICK},
    [ACT_PRESS_PAUSE] = {'p', KEY_NONE},
    [ACT_PRESS_STEP] = {'j', KEY_NONE},
    [ACT_PRESS_MOVE] = {'m', KEY_NONE},
    [ACT_PRESS_NEXT_MARK] = {'i', KEY_NONE},
    [ACT_PRESS_TOGGLE] = {KEY_TAB, PAD_BACK},
};

static bool offer_press(act_inspector *tool, struct press press, struct mouse mouse) {
    act_point at = {mouse.position.x, mouse.position.y};
    if (press.key == MOUSE_LEFT) {
        return act_inspector_point(tool, mouse.is_touch ? ACT_POINTER_TOUCH : ACT_POINTER_DOWN, at);
    }
    if (press.key == MOUSE_LEFT_RELEASED) {
        return act_inspector_point(tool, ACT_POINTER_UP, at);
    }
    if (press.key == KEY_NONE || press.modifiers & ~MODIFIER_SHIFT) {
        return false;
    }
    char letter[] = {(char)(press.key == '-' && press.modifiers ? '_' : press.key), '\0'};
    if (press.key < KEY_ENTER && act_inspector_type(tool, letter)) {
        return true;
    }
    for (int key = 0; key <= ACT_PRESS_TOGGLE; key++) {
        if (press.key == KEYS[key].key || press.key == KEYS[key].pad_button) {
            return act_inspector_press(tool, (act_inspector_key)key);
        }
    }
    return false;
}

static void offer_input(struct inspector *inspector) {
    struct input *input = inspector->ui->input;
    input_set_zoom(input, 1);
    struct mouse mouse = input_mouse(input);
    if (mouse.moved) {
        act_inspector_point(inspector->tool, ACT_POINTER_MOVE,
                            (act_point){mouse.position.x, mouse.position.y});
    }
    if (offer_press(inspector->tool, input_peek(input), mouse)) {
        input_take_any(input);
    }
    if (act_inspector_scroll(inspector->tool, 0)) { /* the pointer is on the panel */
        act_inspector_scroll(inspector->tool, input_take_wheel(input));
        input_take(input, MOUSE_RIGHT);
    }
    snprintf(inspector->keys, sizeof inspector->keys, "%s",
             input_last_device(input) == DEVICE_GAMEPAD
                 ? "D-pad: walk    A: press    Back: close"
                 : "Arrows: walk    I: X-ray    P: pause    J: step    M: move    Tab: close");
}

/* ---- Around the update ---- */

/* The panel slides in from beyond an edge, and the game has whatever it leaves. */
static void share_canvas(struct inspector *inspector) {
    struct ui *ui = inspector->ui;
    struct rect game = canvas_bounds(ui->canvas);
    act_rect *panel = &inspector->panel;
    *panel = act_inspector_dock(inspector->tool, game.width, game.height);
    bool is_beside = panel->height == game.height;
    float eased = act_easing_at(ACT_EASE_IN_OUT_CUBIC, inspector->shown);
    float size = is_beside ? panel->width : panel->height;
    float showing = roundf(size * (ui->reduced_motion ? roundf(eased) : eased));
    if (is_beside) {
        panel->x = panel->x > 0 ? rect_cut_right(&game, showing).x
                                : rect_cut_left(&game, showing).width - size;
    } else {
        panel->y = panel->y > 0 ? rect_cut_bottom(&game, showing).y
                                : rect_cut_top(&game, showing).height - size;
    }
    /* The game is never given less room than a window would give it. */
    bool has_room = is_beside && game.width >= SHORT_MIN_WIDTH;
    float zoom = has_room ? 1 : fminf(1, game.height / NARROW_MIN_HEIGHT);
    ui->area = (struct rect){game.x / zoom, game.y / zoom, game.width / zoom, game.height / zoom};
    inspector->zoom = zoom;
    input_set_zoom(ui->input, zoom);
}

bool inspector_begin_update(struct inspector *inspector, double *seconds) {
    act slides = act_root(inspector->world);
    act_set_speed(slides, act_inspect(act_root(inspector->ui->world)).speed); /* slow motion */
    act_update(inspector->world, *seconds);
    offer_input(inspector);
    bool is_open = act_inspector_is_open(inspector->tool);
    inspector->shown = act_presence(slides, 0, is_open, SECONDS_SLIDE);
    share_canvas(inspector);

    *seconds = act_inspector_time(inspector->tool, *seconds);
    inspector->update_started = stopwatch_seconds();
    return *seconds > 0 || !act_inspector_is_paused(inspector->tool);
}

void inspector_end_update(struct inspector *inspector) {
    double sample = stopwatch_seconds() - inspector->update_started;
    inspector->update_seconds += (sample - inspector->update_seconds) * NEWEST_SAMPLE_WEIGHT;
}

/* ---- Around the drawing ---- */

void inspector_begin_draw(struct inspector *inspector) {
    snprintf(inspector->note, sizeof inspector->note, "in %.3f ms",
             inspector->update_seconds * 1000);
    draw_push_scale(inspector->ui->canvas, (struct point){0, 0}, inspector->zoom);
}

/* As its width passes NARROW_AREA_WIDTH, the game rearranges itself at a stroke. If the slide takes
 * it past there, it is faded out for that moment. */
static void draw_veil(const struct inspector *inspector) {
    const struct ui *ui = inspector->ui;
    float when_shut = canvas_bounds(ui->canvas).width - NARROW_AREA_WIDTH;
    float when_open = when_shut - inspector->panel.width;
    if (when_shut > 0 && when_open < 0) {
        float opacity =
            1 - fabsf(ui->area.width - NARROW_AREA_WIDTH) / fminf(when_shut, -when_open);
        draw_rect(ui->canvas, ui->area, 0, color_faded(COLOR_GROUND, fmaxf(0, opacity)));
    }
}

void inspector_end_draw(const struct inspector *inspector) {
    draw_veil(inspector);
    draw_pop(inspector->ui->canvas);
    if (inspector->shown > 0) {
        act_inspector_draw(inspector->tool, inspector->panel);
    }
}

/* ---- X-ray ---- */

/* In the canvas's own units, whatever is pushed on it just now. */
static act_rect visible_part(const struct ui *ui, struct rect rect) {
    rect = canvas_visible_part(ui->canvas, rect);
    return (act_rect){rect.x, rect.y, rect.width, rect.height};
}

void xray_object(const struct ui *ui, struct rect rect, const char *name, const void *object,
                 size_t size) {
    if (act_inspector_is_open(ui->inspector->tool)) {
        act_inspector_mark(ui->inspector->tool, visible_part(ui, rect), name, object, size);
    }
}

void xray_action(const struct ui *ui, struct rect rect, const char *name, act action) {
    if (act_inspector_is_open(ui->inspector->tool)) {
        act_inspector_mark_action(ui->inspector->tool, visible_part(ui, rect), name, action);
    }
}

void xray_world(const struct ui *ui, act_world *world, const char *name) {
    act_inspector_add_world(ui->inspector->tool, world, name);
}
