/* What an action is on the inside. A handle names a `node`; each kind of action is a struct that
 * begins with one, and a `node_type` holds what that kind does differently. */
#ifndef ACT_NODE_H
#define ACT_NODE_H

#undef ACT_RECORD_SOURCE /* its macros are for callers: they would rename our definitions */
#include "actionlist.h"
#include "base/chain.h"

#include <math.h>

/* Every platform must compute the same bits, so no compiler may fuse a multiply with an add. Our
 * builds say so with a flag. This is for the drop-in, whose flags we do not choose. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#elif defined(__GNUC__) && defined(__FP_FAST_FMA) && !defined(__STRICT_ANSI__)
#pragma GCC optimize("fp-contract=off")
#endif

#define TICKS_PER_SECOND 720000.0
#define MAX_SECONDS 1e12
#define MAX_RATE 1e30 /* nested speeds must not multiply up to infinity */

typedef struct node node;
typedef struct list list;
typedef struct extras extras;

/* As strictly aligned as anything that malloc returns. MSVC has no max_align_t in C. */
typedef union max_aligned {
    long double real;
    int64_t whole;
    void *pointer;
    _Alignas(2 * sizeof(void *)) char two_words;
} max_aligned;

/* The way from life to death: see core/life.c. */
typedef enum phase {
    PHASE_LIVE,    /* started or not, it has not begun to end */
    PHASE_DOOMED,  /* it has stopped, and is to be cancelled before the present call returns */
    PHASE_ENDING,  /* it is cancelling its children, and shutting down */
    PHASE_ENDED,   /* it has sent ACT_COMPLETED or ACT_CANCELLED; one that is kept stays here */
    PHASE_FINISHED /* it sends ACT_FINISHED, and then its memory is reused */
} phase;

/* An action waits for one MOMENT at a time, such as its start or its end. This is when that is. */
typedef enum queued_for {
    QUEUED_NOWHERE,
    QUEUED_NOW,
    QUEUED_LATER
} queued_for;

/* All that the core knows of a kind of action. Whatever is left zero has no effect. */
typedef struct node_type {
    const char *name;
    act_kind kind;
    size_t state_offset;     /* where its copy of the program's state is; 0 if it has none */
    size_t reference_offset; /* likewise, its reference to a pointer that it cannot do without */

    bool has_children;       /* its struct begins with a `list`... */
    bool is_closed;          /* ...on which the program may not push */
    bool is_instant;         /* it completes as soon as `startup` returns... */
    bool is_uninterruptible; /* ...and cannot be cancelled meanwhile */
    bool never_completes;    /* completing it cancels it */
    bool can_ease;
    bool irreversible; /* so it cannot be in a timeline */

    /* Bookkeeping. None of these may call "the program", which in these files means the game that
     * uses the library. */
    void (*begin)(act_world *world, node *action);
    void (*suspend)(act_world *world, node *action); /* before its pace or easing changes... */
    void (*resume)(act_world *world, node *action);  /* ...and after */
    double (*next_moment)(const node *action);       /* in its own time; the default is its end */
    void (*child_ended)(act_world *world, node *action, const node *child);
    void (*stop)(act_world *world, node *action, bool completed);
    void (*release)(act_world *world, node *action); /* before its memory is reused */
    node *(*leader)(const node *action);   /* another whose pause and speed count for it too... */
    node *(*follower)(const node *action); /* ...and the way back; either may give NULL */
    void (*describe)(const node *action, act_info *info); /* for act_inspect */

    /* Its life, in order. These may call the program. */
    void (*startup)(act_world *world, node *action);
    void (*poll)(act_world *world, node *action);    /* once an update, while it runs */
    void (*advance)(act_world *world, node *action); /* at its next moment; the default completes */
    void (*shutdown)(act_world *world, node *action); /* perhaps twice: see act__finalize */
    void (*finish)(act_world *world, node *action);   /* just before ACT_FINISHED */
} node_type;

struct node {
    pool_slot slot;
    const node_type *type;

    /* Where it is in the tree. A list's children form one chain, sorted by lane and position. */
    list *parent;
    node *previous, *next;
    int64_t position;
    int lane;

    uint32_t poll_number; /* its number among the pollers, from 1; or 0 */
    uint8_t phase;        /* these enums are kept as bytes, to keep a node small */
    uint8_t queued;
    uint8_t cause; /* why it was cancelled, or is about to be */
    uint8_t clock; /* the one that it runs by; 0 is the world's */

    /* Whether it runs: lanes.c and pace.c. */
    bool blocking : 1;
    bool held : 1;
    bool paused : 1;
    bool running : 1;       /* neither it nor a list around it is held, paused or ended */
    bool due : 1;           /* what it waits for has happened, so its next moment is now */
    bool out_of_memory : 1; /* it found no memory to run, so its next moment cancels it */

    /* How far it has got: life.c. */
    bool started : 1;
    bool owes_started : 1; /* it has started, but has yet to send ACT_STARTED */
    bool completed : 1;
    bool kept : 1; /* when it ends it stays in its list, to be played again */

    /* These belong to features. They are here only because a spare bit costs nothing. */
    bool yoyo : 1;
    bool owes_shutdown : 1; /* to a hook of the program's */
    bool sealed : 1; /* it never runs, and refuses commands: a list around it only reads it */
    bool unskippable : 1;
    bool skip_waits_for_it : 1;
    uint8_t easing, channel_count;

    /* Its own time, in ticks. Nothing is counted frame by frame: `elapsed` was true at the tick
     * `since`, and it has grown at `rate` from then on. */
    double duration; /* INFINITY if it has none */
    double elapsed;
    double rate;
    int64_t since;

    extras *extras; /* NULL until it needs any */

    /* Links for the one place where it waits: for its moment, to be cancelled, or to be reused. */
    struct {
        node *previous, *next;
        union {
            int64_t due;       /* in a bucket */
            node *first_child; /* in a queue */
        };
    } link;
};

struct list {
    node node;
    node *first, *last;
    struct lane_end *lane_ends; /* NULL while all children share a lane: see core/lane_index.c */
    node *spent;                /* NULL, or a child up to which all have ended and are kept */
    double earlier_laps;        /* own time that take_lap has moved out of `elapsed` */
    uint32_t unfinished;        /* children that are neither ended nor doomed */
    uint16_t height;            /* no less than the levels of nesting below it */
    bool auto_complete;
};

/* A place in the program's source, under ACT_RECORD_SOURCE. Any of it may be zero. */
typedef struct call_site {
    const char *call, *file;
    int line;
} call_site;

typedef struct bezier {
    float x1, y1, x2, y2;
} bezier;

/* An easing that is not one of the built-in curves. */
typedef struct curve {
    double (*at)(const struct curve *curve, double t); /* NULL if there is none */
    union {
        bezier bezier;
        struct {
            int count;
            act_jump jump;
        } steps;
        struct {
            float (*function)(float t, void *user);
            const struct reference *user; /* NULL if it has none */
        } own;
    };
} curve;

/* What most actions never need, kept apart so that they stay small. */
struct extras {
    pool_slot slot;
    double speed;
    curve curve;
    chain attachments;
    struct {
        act_signal signal;
        struct attachment *next, *last;
    } delivery; /* the signal on its way to the listeners */
    struct name_copy *name;
    call_site built;
    chain objects;
    void (*let_objects_go)(act_world *world, node *owner); /* after each round's last signal */
    int result;
    enum {
        RESULT_NONE,
        RESULT_PASSED_ON,
        RESULT_SET
    } result_origin;
};

/* It has not begun to end. */
static inline bool is_live(const node *action) {
    return action->phase <= PHASE_DOOMED;
}

/* It is live, and is going to stay so. */
static inline bool is_unfinished(const node *action) {
    return action->phase == PHASE_LIVE;
}

/* Settings still matter to it, in this round or the next. */
static inline bool takes_commands(const node *action) {
    return is_live(action) || action->kept;
}

static inline bool is_kind(const node *action, act_kind kind) {
    return action->type->kind == kind;
}

static inline node *parent_of(const node *action) {
    return (node *)action->parent;
}

static inline node *first_child_of(const node *action) {
    return action->type->has_children ? ((const list *)action)->first : NULL;
}

static inline double speed_of(const node *action) {
    return action->extras ? action->extras->speed : 1;
}

static inline int64_t nearest_tick(double ticks) {
    return (int64_t)(ticks + 0.5);
}

static inline double duration_of(double seconds) {
    return (double)nearest_tick(seconds * TICKS_PER_SECOND);
}

static inline double rate_inside(double outer_rate, const node *action) {
    double rate = outer_rate * speed_of(action);
    return rate < MAX_RATE ? rate : MAX_RATE;
}

static inline bool is_uninterruptible(const node *action) {
    return action->type->is_uninterruptible && action->started;
}

#endif
