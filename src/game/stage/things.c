/* Draws the things of the run on show, each by its kind, and the robots with their bodies. */
#include "game/stage/stage.h"

#include <math.h>

#define PROTECTED_ALPHA 0.7f /* the most solid that a robot looks while a Fade covers it */

/* In tiles. */
#define FADE_RING_SIZE 1.2f
#define FADE_RING_RISE 0.14f

/* ---- Cuts ---- */

/* The thing in another run that is the same robot or drone, or looks the same on the same tile. */
static const struct thing *twin_in(const struct run *run, const struct thing *thing) {
    for (struct thing *twin = act_first_object(run->things); twin; twin = act_next_object(twin)) {
        if (twin->kind == thing->kind && twin->tile.group == thing->tile.group &&
            (thing->kind->moves ||
             (place_equals(twin->place, thing->place) && twin->hazard == thing->hazard &&
              shifts_share_tile(run->shift, thing->run->shift, thing->place)))) {
            return twin;
        }
    }
    return NULL;
}

struct point things_position(const struct stage *stage, const struct thing *thing) {
    float cut = stage->replay.cut;
    const struct thing *twin =
        cut > 0 && thing->kind->moves ? twin_in(stage->replay.old_run, thing) : NULL;
    return twin ? point_between(thing->at, twin->at, cut) : thing->at;
}

/* A thing with a twin is drawn once. Any other fades out with the old run, or in with the new. */
static float opacity_of(const struct stage *stage, const struct thing *thing) {
    const struct replay *replay = &stage->replay;
    if (thing->run == replay->old_run) {
        return twin_in(stage->run, thing) ? 0 : replay->cut;
    }
    return replay->cut <= 0 || twin_in(replay->old_run, thing) ? 1 : 1 - replay->cut;
}

/* ---- Robots ---- */

float things_robot_alpha(const struct robot *robot) {
    const struct run *run = robot->thing.run;
    if (!robot->is_faded || (!run_is_under_way(run) && run->outcome.kind != OUTCOME_CRASHED)) {
        return 1;
    }
    /* The cap keeps it from flashing solid where one Fade ends and the next begins. */
    float alpha = PROTECTED_ALPHA;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->robot == robot && (card_is_running(card) || !run_is_under_way(run))) {
            alpha = fminf(alpha, card->alpha);
        }
    }
    return alpha;
}

static enum mood mood_of(const struct robot *robot) {
    const struct outcome *outcome = &robot->thing.run->outcome;
    const struct crash *crash = &outcome->crash;
    if (outcome->kind == OUTCOME_CRASHED &&
        (crash->lane == robot->lane ||
         (crash->hazard == HAZARD_ROBOT && crash->other == robot->lane))) {
        return MOOD_HURT;
    }
    return outcome->kind == OUTCOME_SOLVED ? MOOD_HAPPY : MOOD_CALM;
}

/* The colour of its innermost Await or Until. */
static enum event_color awaited_by(const struct robot *robot) {
    const struct run *run = robot->thing.run;
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->robot == robot && card->face.event != EVENT_NONE && card_is_running(card)) {
            return card->face.event;
        }
    }
    return run->outcome.waiting[robot->lane];
}

static void draw_robot(const struct grid *grid, const struct stage *stage, int lane,
                       enum layer layer) {
    const struct robot *robot = stage->run->robots[lane];
    struct body body = stage->bodies[lane];
    struct point at = things_position(stage, &robot->thing);
    float alpha = things_robot_alpha(robot);
    body.mood = mood_of(robot);
    if (layer == LAYER_ROUTES) {
        body_draw_shadow(grid, &body, at, alpha);
    } else if (layer == LAYER_STANDING) {
        body_draw(grid, &body, at, alpha);
        /* A ring keeps a faded robot easy to follow. */
        grid_sprite(grid, SPRITE_RING, point_moved(at, 0, -FADE_RING_RISE), FADE_RING_SIZE,
                    color_faded(COLOR_LANES[lane], 1 - alpha));
        struct phrase name = phrase_of("robot %c", robot_letter(lane));
        XRAY(grid->ui, grid_tile(grid, at), name.text, robot);
        XRAY(grid->ui, grid_tile(grid, at), name.text, &stage->bodies[lane]);
    } else if (layer == LAYER_LABELS) {
        const char *id = (const char *)&stage->bodies[lane]; /* a byte of it for each glow */
        for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
            float shown = ui_glow(stage->ui, id + color, color == awaited_by(robot));
            body_draw_bubble(grid, color, at, shown);
        }
    }
}

/* ---- Every thing ---- */

/* The X-ray finds a thing in the layer where it is most plainly seen. */
static bool is_marked_in(const struct thing_kind *kind, enum layer layer) {
    enum layer lower = kind->draw[LAYER_STANDING] ? LAYER_STANDING : LAYER_FLOOR;
    return layer == (kind->draw[LAYER_AIR] ? LAYER_AIR : lower);
}

static void draw_thing(const struct view *view, const struct stage *stage,
                       const struct thing *thing, enum layer layer) {
    const struct grid *grid = &view->grid;
    struct point at = layer == LAYER_ROUTES ? thing->at : things_position(stage, thing);
    draw_push(stage->ui->canvas, (at.x - thing->at.x) * grid->tile,
              (at.y - thing->at.y) * grid->tile, opacity_of(stage, thing));
    thing->kind->draw[layer](thing, view);
    if (is_marked_in(thing->kind, layer)) {
        xray_object(stage->ui, grid_tile(grid, thing->at), thing->kind->name, thing,
                    thing->kind->size);
    }
    draw_pop(stage->ui->canvas);
}

static int row_of(const struct stage *stage, const struct thing *thing) {
    float last = (float)stage->run->shift->height - 1;
    return (int)clamp(ceilf(things_position(stage, thing).y - 0.01f), 0, last);
}

/* A row of -1 is all of them. */
static void draw_row(const struct view *view, const struct stage *stage, enum layer layer,
                     int row) {
    const struct run *runs[] = {stage->replay.old_run, stage->run};
    for (int i = stage->replay.cut > 0 ? 0 : 1; i < 2; i++) {
        for (struct thing *thing = act_first_object(runs[i]->things); thing;
             thing = act_next_object(thing)) {
            if (thing->kind->draw[layer] && (row < 0 || row_of(stage, thing) == row)) {
                draw_thing(view, stage, thing, layer);
            }
        }
    }
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (row < 0 || row_of(stage, &stage->run->robots[lane]->thing) == row) {
            draw_robot(&view->grid, stage, lane, layer);
        }
    }
}

void things_draw(const struct view *view, const struct stage *stage, enum layer layer) {
    if (layer != LAYER_STANDING) {
        draw_row(view, stage, layer, -1);
        return;
    }
    for (int row = 0; row < stage->run->shift->height; row++) {
        draw_row(view, stage, layer, row);
    }
}
