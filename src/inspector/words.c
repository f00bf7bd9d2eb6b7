/* What the inspector says of an action or a bar, in plain words. */
#include "recording.h"

#include <string.h>

/* What a call is about is its second argument. Of "&game->menu.x", the first word says little. */
static phrase subject_of(const char *call_or_null, const char *otherwise) {
    stretch about = act__argument(call_or_null ? call_or_null : "", 1);
    if (!about.begin) {
        return act__phrase("%s", otherwise);
    }
    const char *begin = about.begin + (*about.begin == '&');
    const char *rest = begin + strcspn(begin, "-.,[") + 2;
    bool has_more = rest < about.end && rest[-1] == '>' && rest + strcspn(rest, "-.") < about.end;
    return act__phrase(" %.*s", STRETCH(has_more ? rest : begin, about.end));
}

phrase act__what_of(const identity *who) {
    const char *call = who->site.call ? act__match(who->site.call, "act_") : NULL;
    bool is_list = who->kind >= ACT_KIND_LIST && who->kind <= ACT_KIND_REPEAT;
    bool has_subject = call && act__match(call, who->type) && !is_list;
    return act__phrase("%s%s", who->type, has_subject ? subject_of(call, "").text : "");
}

phrase act__name_of(const identity *who) {
    return who->name[0] ? act__phrase("%s", who->name) : act__what_of(who);
}

static identity who_is(act action) {
    act_info info = act_inspect(action);
    return act__identity_of(&info);
}

/* "slide (menu.c:31)" */
static phrase with_place(phrase words, site at) {
    return at.file ? act__phrase("%s (%s)", words.text, act__place_of(at).text) : words;
}

static reason explain_loss(const identity *loser, const identity *winner) {
    phrase name = winner->type[0] ? act__name_of(winner) : (phrase){"another tween"};
    if (winner->type[0] && act__is_same_call(loser, winner) &&
        strcmp(loser->name, winner->name) == 0) {
        name = (phrase){"another run of this line"};
    }
    return (reason){INK_DANGER, act__phrase("taken over by %s", name.text),
                    act__phrase("It writes nothing for the rest of its time, since %s started "
                                "later on the same value.",
                                with_place(name, winner->site).text)};
}

/* ---- Now ---- */

/* The action, or the nearest list around it, that is paused or at speed 0; or null. */
static act brake_of(act action) {
    while (!act_is_null(action) && !act_is_paused(action) && act_inspect(action).speed > 0) {
        action = act_parent(action);
    }
    return action;
}

static reason explain_brake(act action, act brake) {
    identity who = who_is(brake);
    phrase name = act__name_of(&who);
    const char *state = act_is_paused(brake) ? "paused" : "at speed 0";
    const char *cure = act_is_paused(brake) ? "act_resume" : "act_set_speed";
    return (reason){
        INK_GOLD, act__phrase(act_is_same(brake, action) ? "%s" : "%s with %s", state, name.text),
        act__phrase("It goes on at an %s of %s.", cure, with_place(name, who.site).text)};
}

static reason explain_listening(const recording *past, const act_info *info) {
    const bar *emit = act__latest_emit(past, info->event);
    phrase event = subject_of(info->call, " an event");
    phrase ending = act__phrase("This ends at the next act_emit of%s.", event.text);
    if (!emit || emit->outcome != OUTCOME_UNHEARD) {
        return (reason){INK_SOFT, act__phrase("waits for%s", event.text), ending};
    }
    phrase when = with_place(act__phrase("It was emitted at %.2f s", emit->end), emit->who.site);
    return (reason){INK_DANGER, act__phrase("missed%s: it came too early", event.text),
                    act__phrase("%s, when nothing was waiting for it, and so was dropped. %s",
                                when.text, ending.text)};
}

static reason explain_script(const recording *past, act script) {
    act awaited = act_first_child(script);
    while (!act_is_null(awaited) && act_lane(awaited) != 0) {
        awaited = act_next_sibling(awaited);
    }
    act_info info = act_inspect(awaited);
    if (info.event && info.status == ACT_STATUS_RUNNING) {
        return explain_listening(past, &info);
    }
    identity who = act__identity_of(&info);
    phrase brief = act__phrase("awaits %s", act__name_of(&who).text);
    return (reason){INK_SOFT, brief, {"It costs nothing while it waits."}};
}

static reason explain_running(const act_info *info) {
    reason made = {.ink = INK_MUTED};
    writer *brief = WRITER(made.brief.text);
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
    return made;
}

static reason explain_unheld(recording *past, act action) {
    act_info info = act__inspect_at_playhead(action);
    if (act__is_in_timeline(action) && info.status != ACT_STATUS_RUNNING) {
        const char *side = info.started ? "behind" : "ahead of";
        return (reason){
            INK_FAINT, act__phrase("at rest, %s the playhead", side),
            .more = {"It is a step of a timeline, and moves as the playhead crosses it."}};
    }
    if (info.status == ACT_STATUS_FINISHED) {
        const char *brief = info.kind == ACT_KIND_NONE ? "ended" : "done for this round";
        return (reason){INK_FAINT, .brief = act__phrase("%s", brief)};
    }
    if (!act_is_null(brake_of(action))) {
        return explain_brake(action, brake_of(action));
    }
    if (info.status == ACT_STATUS_WAITING && info.kind != ACT_KIND_TIMELINE) {
        return (reason){INK_FAINT, .brief = {"starts in the next update"}};
    }
    if (info.taken_over) {
        const bar *run = act__running_bar(past, action); /* the winner may have ended since */
        identity winner =
            run && run->is_taken_over ? run->culprit : who_is(act_taken_over_by(action));
        identity loser = run ? run->who : act__identity_of(&info);
        return explain_loss(&loser, &winner);
    }
    if (info.event) {
        return explain_listening(past, &info);
    }
    return info.kind == ACT_KIND_SCRIPT ? explain_script(past, action) : explain_running(&info);
}

/* A blocker may be held in its turn, and the one to blame is the first that is not. */
static reason explain_hold(recording *past, act blocker) {
    while (!act_is_null(act_held_by(blocker))) {
        blocker = act_held_by(blocker);
    }
    identity who = who_is(blocker);
    phrase name = act__name_of(&who);
    /* To wait behind something that will end is the usual thing. */
    return (reason){act_duration(blocker) < 0 ? INK_ORANGE : INK_FAINT,
                    act__phrase("held by %s", name.text),
                    act__phrase("It cannot move until %s has ended, since that blocks lane %d. "
                                "(That one: %s.)",
                                with_place(name, who.site).text, act_lane(blocker),
                                explain_unheld(past, blocker).brief.text)};
}

reason act__explain_action(recording *past, act action) {
    act blocker = act_held_by(action);
    bool is_held = !act_is_null(blocker) && act_inspect(action).status == ACT_STATUS_HELD &&
                   !act__is_in_timeline(action);
    reason made = is_held ? explain_hold(past, blocker) : explain_unheld(past, action);
    if (act_is_blocking(action)) {
        made.more = act__phrase("%s It blocks lane %d.", made.more.text, act_lane(action));
    }
    return made;
}

/* ---- Afterwards ---- */

static reason explain_cancel(const bar *told) {
    static const char *const causes[] = {
        [ACT_CAUSE_COMMAND] = "cancelled by act_cancel or act_cancel_lane",
        [ACT_CAUSE_PARENT] = "cancelled with the list around it",
        [ACT_CAUSE_RACE] = "cancelled: it lost a race",
        [ACT_CAUSE_FORGOTTEN] = "cancelled: its object was forgotten",
        [ACT_CAUSE_REPLACED] = "cancelled by a later play or seek",
        [ACT_CAUSE_MISTAKE] = "cancelled by a mistake",
    };
    bool is_grave = told->cause == ACT_CAUSE_FORGOTTEN || told->cause == ACT_CAUSE_MISTAKE;
    reason made = {.ink = is_grave ? INK_DANGER : INK_ORANGE};
    writer *brief = WRITER(made.brief.text);
    phrase culprit = act__name_of(&told->culprit);
    act__say(brief, "%s", told->never_started ? "never started, " : "");
    if (!culprit.text[0]) {
        act__say(brief, "%s", causes[told->cause]);
    } else if (told->cause == ACT_CAUSE_PARENT) {
        act__say(brief, "cancelled when %s ended", culprit.text);
    } else {
        act__say(brief, "died with %s, which was forgotten", culprit.text);
        made.more = act__phrase("It needed %s, whose object was forgotten or destroyed.",
                                with_place(culprit, told->culprit.site).text);
    }
    return made;
}

static reason explain_outcome(const bar *told) {
    static const reason plain[] = {
        [OUTCOME_RUNNING] = {INK_MUTED, .brief = {"running"}},
        [OUTCOME_LOST_SIGHT] = {INK_FAINT, .brief = {"ended"}},
        [OUTCOME_COMPLETED] = {INK_FAINT, .brief = {"completed"}},
        [OUTCOME_HEARD] = {INK_FAINT, .brief = {"heard"}},
        [OUTCOME_UNHEARD] =
            {INK_GOLD,
             .brief = {"unheard: nothing was waiting for it"},
             {"An event is dropped unless an act_wait_event is running just then."}},
    };
    if (told->outcome == OUTCOME_CANCELLED) {
        return explain_cancel(told);
    }
    if (told->outcome == OUTCOME_MISTAKE) {
        return (reason){INK_DANGER, .brief = act__phrase("%s", told->message)};
    }
    return told->is_taken_over ? explain_loss(&told->who, &told->culprit) : plain[told->outcome];
}

reason act__explain_bar(const recording *past, const bar *told) {
    reason made = explain_outcome(told);
    phrase when = act__phrase("That was at %.2f s, %.1f s ago.", told->end, past->now - told->end);
    if (told->end > told->begin) {
        when = act__phrase("It ran from %.2f s to %.2f s.", told->begin, told->end);
    }
    made.more = act__phrase("%s %s", made.more.text, when.text);
    return made;
}
