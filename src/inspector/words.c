#include "words.h"

#include "colors.h"
#include "playhead.h"

#include <string.h>

static const char *shortest(const title *of) {
    return of->name[0] ? of->name : of->what;
}

static void say_place(writer *out, site at) {
    if (at.file) {
        act__say(out, " (%s:%d)", act__base_name(at.file), at.line);
    }
}

static void say_action(writer *out, act action, bool with_place) {
    act_info info = act_inspect(action);
    title own = act__title_of(action, &info, false);
    act__say(out, "%s", shortest(&own));
    say_place(out, (site){with_place ? info.file : NULL, NULL, info.line});
}

/* ---- Now. Each of these returns the colour of what it has said. ---- */

static uint32_t explain(recording *past, act action, writer *brief, writer *more);

static uint32_t explain_hold(recording *past, act action, writer *brief, writer *more) {
    act blocker = act_held_by(action);
    act__say(brief, "held by ");
    say_action(brief, blocker, false);
    act__say(more, "It cannot move until ");
    say_action(more, blocker, true);
    act__say(more, " has ended, since that blocks lane %d. (That one: ", act_lane(blocker));
    explain(past, blocker, more, &(writer){0});
    act__say(more, ".) ");
    /* Waiting for its turn behind something that will end is the usual thing. */
    return act_duration(blocker) < 0 ? INK_ORANGE : INK_FAINT;
}

/* The action, or the nearest list around it, that is paused or at speed 0; or null. */
static act brake_of(act action) {
    while (!act_is_null(action) && !act_is_paused(action) && act_inspect(action).speed > 0) {
        action = act_parent(action);
    }
    return action;
}

static uint32_t explain_brake(act action, act brake, writer *brief, writer *more) {
    bool is_paused = act_is_paused(brake);
    act__say(brief, "%s", is_paused ? "paused" : "at speed 0");
    if (!act_is_same(brake, action)) {
        act__say(brief, " with ");
        say_action(brief, brake, false);
    }
    act__say(more, "It goes on at an %s of ", is_paused ? "act_resume" : "act_set_speed");
    say_action(more, brake, true);
    act__say(more, ". ");
    return INK_GOLD;
}

static void say_track(writer *out, const track *told) {
    act__say(out, "%s", shortest(&told->title));
    say_place(out, told->site);
}

static uint32_t explain_loss(const track *loser, const track *winner, writer *brief, writer *more) {
    static const track unknown = {.title.name = "another tween"};
    static const track itself = {.title.name = "another run of this line"};
    winner = !winner ? &unknown : winner == loser ? &itself : winner;
    act__say(brief, "taken over by %s", shortest(&winner->title));
    act__say(more, "It writes nothing for the rest of its time, since ");
    say_track(more, winner);
    act__say(more, " started later on the same value. ");
    return INK_DANGER;
}

static uint32_t explain_listening(recording *past, const act_info *info, writer *brief,
                                  writer *more) {
    const track *emit = NULL;
    for (const track *next = past->tracks; next < past->tracks + past->track_count; next++) {
        if (next->event == info->event && (!emit || next->latest.end > emit->latest.end)) {
            emit = next;
        }
    }
    bool has_missed = emit && emit->latest.outcome == OUTCOME_UNHEARD;
    char event[64] = " an event";
    act__say_subject(WRITER(event), info->call);
    act__say(brief, has_missed ? "missed%s: it came too early" : "waits for%s", event);
    if (has_missed) {
        act__say(more, "It was emitted at %.2f s", emit->latest.end);
        say_place(more, emit->site);
        act__say(more, ", when nothing was waiting for it, and so was dropped. ");
    }
    act__say(more, "This ends at the next act_emit of%s. ", event);
    return has_missed ? INK_DANGER : INK_SOFT;
}

static uint32_t explain_script(recording *past, act script, writer *brief, writer *more) {
    act awaited = act_first_child(script);
    while (!act_is_null(awaited) && act_lane(awaited) != 0) {
        awaited = act_next_sibling(awaited);
    }
    act_info info = act_inspect(awaited);
    if (info.event && info.status == ACT_STATUS_RUNNING) {
        return explain_listening(past, &info, brief, more);
    }
    act__say(brief, "awaits ");
    say_action(brief, awaited, false);
    act__say(more, "It costs nothing while it waits. ");
    return INK_SOFT;
}

static uint32_t explain_running(const act_info *info, writer *brief) {
    if (info->kind == ACT_KIND_REPEAT) {
        act__say(brief, "round %d", info->round + 1);
        act__say(brief, info->rounds == ACT_FOREVER ? ", for ever" : " of %d", info->rounds);
    } else if (info->duration >= 0) {
        act__say(brief, "%s%.2f of %.2f s", info->kind == ACT_KIND_TIMELINE ? "playhead at " : "",
                 info->elapsed, info->duration);
    } else if (info->children > 0 || info->kind == ACT_KIND_LIST) {
        act__say(brief, "%zu inside", info->children);
    } else {
        act__say(brief, "runs until it is ended");
    }
    if (info->speed != 1) {
        act__say(brief, ", at speed %g", info->speed);
    }
    return INK_MUTED;
}

static uint32_t explain(recording *past, act action, writer *brief, writer *more) {
    act_info info = act__inspect_at_playhead(action);
    if (act__is_in_timeline(action) && info.status != ACT_STATUS_RUNNING) {
        act__say(brief, "at rest, %s the playhead", info.started ? "behind" : "ahead of");
        act__say(more, "It is a step of a timeline, and moves as the playhead crosses it. ");
        return INK_FAINT;
    }
    if (info.status == ACT_STATUS_FINISHED) {
        act__say(brief, "%s", info.kind == ACT_KIND_NONE ? "ended" : "done for this round");
        return INK_FAINT;
    }
    if (info.status == ACT_STATUS_HELD && !act_is_null(act_held_by(action))) {
        return explain_hold(past, action, brief, more);
    }
    if (!act_is_null(brake_of(action))) {
        return explain_brake(action, brake_of(action), brief, more);
    }
    if (info.status == ACT_STATUS_WAITING && info.kind != ACT_KIND_TIMELINE) {
        act__say(brief, "starts in the next update");
        return INK_FAINT;
    }
    if (info.taken_over) {
        return explain_loss(act__track_of(past, action), act__winner_over(past, action), brief,
                            more);
    }
    if (info.event) {
        return explain_listening(past, &info, brief, more);
    }
    return info.kind == ACT_KIND_SCRIPT ? explain_script(past, action, brief, more)
                                        : explain_running(&info, brief);
}

account act__account_of_action(recording *past, act action) {
    act_info info = act__inspect_at_playhead(action);
    account made = {.title = act__title_of(action, &info, false),
                    .site = {info.file, info.call, info.line},
                    .lane = info.lane,
                    .has_lane = !act_is_null(act_parent(action)),
                    .blocks = info.blocking,
                    .is_running = info.status == ACT_STATUS_RUNNING};
    made.progress = made.is_running || info.kind == ACT_KIND_TIMELINE ? info.progress : -1;
    writer more = {made.more, sizeof made.more, 0};
    made.color = explain(past, action, WRITER(made.brief), &more);
    if (info.blocking) {
        act__say(&more, "It blocks lane %d.", info.lane);
    }
    return made;
}

/* ---- Afterwards ---- */

static uint32_t explain_cancel(const bar *told, writer *brief, writer *more) {
    static const char *const causes[] = {
        [ACT_CAUSE_NONE] = "cancelled",
        [ACT_CAUSE_COMMAND] = "cancelled by act_cancel or act_cancel_lane",
        [ACT_CAUSE_PARENT] = "cancelled with the list around it",
        [ACT_CAUSE_RACE] = "cancelled: it lost a race",
        [ACT_CAUSE_FORGOTTEN] = "cancelled: its object was forgotten",
        [ACT_CAUSE_REPLACED] = "cancelled by a later play or seek",
        [ACT_CAUSE_MISTAKE] = "cancelled by a mistake",
    };
    act__say(brief, "%s", told->has_started ? "" : "never started, ");
    if (told->ended_by && told->cause == ACT_CAUSE_PARENT) {
        act__say(brief, "cancelled when %s ended", shortest(&told->ended_by->title));
    } else if (told->ended_by) {
        act__say(brief, "died with %s, which was forgotten", shortest(&told->ended_by->title));
        act__say(more, "It needed ");
        say_track(more, told->ended_by);
        act__say(more, ", whose object was forgotten or destroyed, so it went no further. ");
    } else {
        act__say(brief, "%s", causes[told->cause]);
    }
    return told->cause == ACT_CAUSE_FORGOTTEN || told->cause == ACT_CAUSE_MISTAKE ? INK_DANGER
                                                                                  : INK_ORANGE;
}

static uint32_t explain_bar(const track *owner, const bar *told, writer *brief, writer *more) {
    if (told->taken_over_by && told->outcome != OUTCOME_CANCELLED) {
        return explain_loss(owner, told->taken_over_by, brief, more);
    }
    switch (told->outcome) {
    case OUTCOME_CANCELLED:
        return explain_cancel(told, brief, more);
    case OUTCOME_UNHEARD:
        act__say(brief, "unheard: nothing was waiting for it");
        act__say(more, "An event is dropped unless an act_wait_event is running just then. ");
        return INK_GOLD;
    case OUTCOME_MISTAKE:
        act__say(brief, "%s", owner->message);
        return INK_DANGER;
    case OUTCOME_COMPLETED:
    case OUTCOME_HEARD:
        act__say(brief, "%s", told->outcome == OUTCOME_HEARD ? "heard" : "completed");
        return INK_FAINT;
    default:
        act__say(brief, "%s", told->outcome == OUTCOME_RUNNING ? "running" : "ended");
        return told->outcome == OUTCOME_RUNNING ? INK_MUTED : INK_FAINT;
    }
}

account act__account_of_bar(const recording *past, const track *owner, const bar *told) {
    account made = {owner->title, owner->site, .progress = -1, .lane = owner->lane};
    writer more = {made.more, sizeof made.more, 0};
    made.has_lane = owner->kind != ACT_KIND_NONE;
    made.is_running = told->outcome == OUTCOME_RUNNING;
    made.color = explain_bar(owner, told, WRITER(made.brief), &more);
    if (made.is_running) {
        act__say(&more, "It started at %.2f s.", told->begin);
    } else if (told->end > told->begin) {
        act__say(&more, "It ran from %.2f s to %.2f s.", told->begin, told->end);
    } else if (told->outcome != OUTCOME_NONE) {
        act__say(&more, "That was at %.2f s, %.1f s ago.", told->end, past->now - told->end);
    }
    return made;
}

bool act__is_trouble(const track *owner) {
    const bar *latest = &owner->latest;
    bool has_died = latest->cause == ACT_CAUSE_FORGOTTEN && latest->ended_by;
    return latest->outcome == OUTCOME_MISTAKE || (owner->kind == ACT_KIND_SCRIPT && has_died);
}
