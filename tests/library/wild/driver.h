/* What the parts of the wild driver share. */
#ifndef WILD_DRIVER_H
#define WILD_DRIVER_H

#include "actionlist.h"
#include "wild.h"

enum {
    OBJECTS = 4,
    MAX_OWNED = 16,
    FLOATS = 4,
    MAX_RECORDS = 400
};

typedef struct driver driver;
typedef struct history history;

typedef struct object {
    driver *driver;
    int slot; /* in `objects`; or, from OBJECTS up, in `owned` */
    float values[FLOATS];
    int whole;
    int64_t score;
    double precise;
    uint8_t bytes[4];
    struct object *older; /* for rollback.c; it is last, since it is not the object's own */
} object;

typedef struct owned_object {
    object *object;
    act owner;
    bool is_gone;
} owned_object;

/* What has been heard of one action. */
typedef struct record {
    act action;
    bool playing; /* between ACT_STARTED and its end */
    bool has_ended, finished;
    bool repeats; /* it has been inside a repeat */
    int startups, shutdowns;
} record;

struct driver {
    const uint8_t *bytes;
    size_t bytes_left;
    heap *memory;
    bool may_starve;
    history *past; /* NULL unless the run rolls back */
    bool muted;    /* on_error does nothing */
    uint64_t seen; /* a hash */
    act_world *world;
    act stranger; /* an action of another world */
    record records[MAX_RECORDS];
    int record_count;
    object *objects[OBJECTS];
    int objects_replaced[OBJECTS];
    owned_object owned[MAX_OWNED];
    int owned_count;
    int depth;   /* of callbacks */
    int signals; /* heard so far */
    double latest_time;
};

/* A number from 0 to count - 1; always 0 once the bytes have run out. */
int choose(driver *d, int count);
act choose_action(driver *d, act self);
object *choose_object(driver *d);
const void *choose_event(driver *d);
act choose_timeline(driver *d, act self);
double choose_number(driver *d); /* now and then extreme, or no number at all */

/* Perhaps gives some commands from inside a callback. */
void react(driver *d, act self);
void on_call(act self, void *user); /* user is an object */
void take_step(driver *d);          /* an update or a command */

/* objects.c */
object *create_object(driver *d, int slot);
void free_object(driver *d, object *dead);
void bury(object *dead);
bool is_buried(const object *dead);
driver *driver_of(const object *alive);
void destroy_object(void *dead);
void forget_and_free(driver *d, object *dying);
void move_object(driver *d, object *old);

/* owned.c */
bool is_owned(const object *one);
object *create_owned(driver *d, act owner);
object *choose_owned(driver *d);
void move_owned(driver *d, object *old);
void destroy_while_walking(driver *d, act owner);
void check_owned(driver *d);

/* rollback.c */
history *create_history(uint64_t seed);
void remember_handle(history *past, act action);
void remember_object(history *past, object *fresh);
void try_snapshots_in_callback(driver *d);
void disturb(driver *d);
void destroy_snapshots(history *past);
void destroy_history(history *past);

/* builders.c */
act build(driver *d, act self, int depth);
act change_easing(driver *d, act action);

/* promises.c */
#define promise(condition) ((condition) ? (void)0 : broken_promise(#condition, __FILE__, __LINE__))
_Noreturn void broken_promise(const char *condition, const char *file, int line);
void see(driver *d, double number); /* these add to the hash */
void see_text(driver *d, const char *text);
act keep_record(driver *d, act action);
record *find_record(driver *d, act action);
void check_signal(driver *d, act action, act_signal signal);
void check_object(driver *d, const object *one);
void check_between_frames(driver *d);
void check_after_the_end(const driver *d);

#endif
