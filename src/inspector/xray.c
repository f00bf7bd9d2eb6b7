/* The X-ray is act_find: the same index by which act_forget knows what points into an object. */
#include "playhead.h"
#include "state.h"

#include <math.h>

#define RESTING_SECONDS 0.25
#define BLINK_SECONDS 0.18

enum {
    MOST_FOUND = 128 /* in one object and one world */
};

/* ---- Things: a thing is a run of marks with one rectangle, and goes by the first of them ---- */

static void add_mark(act_inspector *self, const char *name, mark added) {
    if (!self || !self->is_open) {
        return;
    }
    self->mark_count = self->are_marks_old ? 0 : self->mark_count;
    self->are_marks_old = false;
    if (self->mark_count < MOST_MARKS && added.rect.width > 0 && added.rect.height > 0) {
        act__say(WRITER(added.name), "%s", name ? name : "");
        self->marks[self->mark_count++] = added;
    }
}

void act_inspector_mark(act_inspector *inspector, act_rect rect, const char *name,
                        const void *object, size_t size) {
    add_mark(inspector, name, (mark){rect, .object = object, .size = size});
}

void act_inspector_mark_action(act_inspector *inspector, act_rect rect, const char *name,
                               act action) {
    add_mark(inspector, name, (mark){rect, .action = action});
}

static bool is_same_mark(const mark *a, const mark *b) {
    return a->object == b->object && a->size == b->size && act_is_same(a->action, b->action);
}

static bool encloses(act_rect outer, act_rect inner) {
    return outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width &&
           outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}

static int first_part(const mark *marks, int index) {
    while (index > 0 && encloses(marks[index].rect, marks[index - 1].rect) &&
           encloses(marks[index - 1].rect, marks[index].rect)) {
        index--;
    }
    return index;
}

/* One object may show in several places, so this takes the one nearest to where it was. */
static int index_of(const act_inspector *self, const mark *was) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; was->rect.width > 0 && i < self->mark_count; i++) {
        const mark *is = &self->marks[i];
        float distance = hypotf(is->rect.x - was->rect.x, is->rect.y - was->rect.y);
        if (distance < least && is_same_mark(was, is) && first_part(self->marks, i) == i) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* As a board is by a dialog. */
static bool is_covered(const act_inspector *self, int index) {
    for (int i = index + 1; i < self->mark_count; i++) {
        if (encloses(self->marks[i].rect, self->marks[index].rect) &&
            first_part(self->marks, i) != index) {
            return true;
        }
    }
    return false;
}

/* ---- Findings ---- */

/* From the dullest up. What moves a thing comes before what decides about it. */
enum interest {
    INTEREST_TO_COME = 1,
    INTEREST_BLINK, /* such as the glow that pointing itself sets off */
    INTEREST_OPEN_ENDED,
    INTEREST_SCRIPT,
    INTEREST_AT_REST,
    INTEREST_AMBIENT_WAIT,
    INTEREST_AMBIENT_TWEEN,
    INTEREST_WAIT,
    INTEREST_TWEEN
};

static enum interest interest_of(act action) {
    act_info info = act__inspect_at_playhead(action);
    bool is_tween = info.kind == ACT_KIND_TWEEN;
    if (info.status != ACT_STATUS_RUNNING || info.kind == ACT_KIND_TIMELINE) {
        return is_tween && act__is_in_timeline(action) ? INTEREST_AT_REST : INTEREST_TO_COME;
    }
    if (info.duration < 0) {
        return info.kind == ACT_KIND_SCRIPT ? INTEREST_SCRIPT : INTEREST_OPEN_ENDED;
    }
    if (is_tween && info.duration < BLINK_SECONDS) {
        return INTEREST_BLINK;
    }
    for (act list = action; !act_is_null(list); list = act_parent(list)) {
        if (act_inspect(list).rounds == ACT_FOREVER) {
            return is_tween ? INTEREST_AMBIENT_TWEEN : INTEREST_AMBIENT_WAIT;
        }
    }
    return is_tween ? INTEREST_TWEEN : INTEREST_WAIT;
}

static void add_finding(subject *thing, row found) {
    row *known = thing->findings;
    while (known < thing->findings + thing->count && known->track != found.track) {
        known++;
    }
    if (known == thing->findings + thing->count && thing->count < MOST_FINDINGS) {
        thing->findings[thing->count++] = found;
    } else if (known < thing->findings + thing->count && found.interest > known->interest) {
        *known = found;
    }
}

static void note(act_inspector *self, subject *thing, act action) {
    add_finding(thing,
                (row){action, act__track_of(&self->past, action), .interest = interest_of(action)});
}

/* What has moved it before now. */
static void search_past(act_inspector *self, subject *thing, const mark *part) {
    for (track *next = self->past.tracks; next < self->past.tracks + self->past.track_count;
         next++) {
        if (next->value && (uintptr_t)next->value - (uintptr_t)part->object < part->size) {
            add_finding(thing,
                        (row){.track = next, .interest = next->latest.taken_over_by ? 0.5f : 0});
        }
    }
}

static void note_contents(act_inspector *self, subject *thing, act list, int *visits_left) {
    for (act child = act_first_child(list); !act_is_null(child) && --*visits_left > 0;
         child = act_next_sibling(child)) {
        if (act_is_null(act_first_child(child))) {
            note(self, thing, child);
        }
        note_contents(self, thing, child, visits_left);
    }
}

static void search_world(act_inspector *self, subject *thing, act_world *world, const mark *part) {
    act found[MOST_FOUND];
    size_t count = part->object ? act_find(world, part->object, part->size, found, MOST_FOUND) : 0;
    for (size_t i = 0; i < count; i++) {
        /* The nearest script or timeline around an action shows why it is there. */
        for (act list = act_parent(found[i]); !act_is_null(list); list = act_parent(list)) {
            act_kind kind = act_inspect(list).kind;
            if (kind == ACT_KIND_SCRIPT || kind == ACT_KIND_TIMELINE) {
                note(self, thing, list);
                break;
            }
        }
        note(self, thing, found[i]);
    }
    /* The world is checked first, since it may have gone since it was drawn. */
    if (part->action.world == world && act_inspect(part->action).kind != ACT_KIND_NONE) {
        note(self, thing, part->action);
        note_contents(self, thing, part->action, &(int){MOST_FOUND});
    }
}

/* Follows a thing to where it was last drawn. Returns false if it is no longer on screen. */
static bool examine(act_inspector *self, subject *thing) {
    int first = index_of(self, &thing->mark);
    for (int i = 0; i < thing->count; i++) {
        thing->findings[i] = (row){.track = thing->findings[i].track};
    }
    for (int i = first; i >= 0 && i < self->mark_count && first_part(self->marks, i) == first;
         i++) {
        thing->mark = self->marks[first];
        for (int j = 0; j < MOST_WORLDS; j++) {
            if (self->worlds[j].world) {
                search_world(self, thing, self->worlds[j].world, &self->marks[i]);
            }
        }
        search_past(self, thing, &self->marks[i]);
    }
    return first >= 0;
}

/* ---- Choosing ---- */

static bool show(act_inspector *self, const subject *thing) {
    bool is_another = !is_same_mark(&self->subject.mark, &thing->mark);
    if (is_another) {
        self->subject = *thing;
        self->selected = (row){0};
        self->selected_number = self->rests = 0;
        self->list.top = 0;
        self->reading_until = 0;
        self->is_following = true;
    }
    self->subject.mark = thing->mark;
    return is_another;
}

void act__choose_mark(act_inspector *self, const mark *mark_or_null) {
    show(self, &(subject){.mark = mark_or_null ? *mark_or_null : (mark){.size = 0}});
    self->kept = self->subject;
}

void act__examine_subject(act_inspector *self) {
    if (has_subject(self) && !examine(self, &self->subject)) {
        act__choose_mark(self, NULL);
    }
}

void act__choose_next_mark(act_inspector *self, int direction) {
    int index = index_of(self, &self->subject.mark);
    index = index < 0 && direction < 0 ? 0 : index;
    const mark *next = NULL;
    for (int tries = 0; direction != 0 && !next && tries < self->mark_count; tries++) {
        index = (index + direction + self->mark_count) % self->mark_count;
        subject trial = {.mark = self->marks[index]};
        if (first_part(self->marks, index) == index && !is_covered(self, index) &&
            !is_same_mark(&self->subject.mark, &trial.mark) && examine(self, &trial) &&
            trial.count > 0) {
            next = &self->marks[index];
        }
    }
    act__choose_mark(self, next);
}

/* Whatever the pointer crosses on its way to the panel is only glimpsed: once there, it finds the
 * thing on which it last rested. A finger has no way to cross anything. */
bool act__point_at_marks(act_inspector *self, act_point at) {
    if (self->clock - self->pointer_moved_at >= RESTING_SECONDS || self->is_touch) {
        self->kept = self->subject;
    }
    self->pointer_moved_at = self->clock;
    if (rect_has(self->panel, at)) {
        return show(self, &self->kept);
    }
    int top = self->mark_count - 1;
    while (top >= 0 && !rect_has(self->marks[top].rect, at)) {
        top--;
    }
    subject thing = {.mark =
                         top >= 0 ? self->marks[first_part(self->marks, top)] : (mark){.size = 0}};
    return show(self, &thing) && top >= 0;
}
