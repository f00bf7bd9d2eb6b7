/* Paths: going through points at a constant speed, on straight legs or on curved ones. */
#include "actions/tweens/tweens.h"

#define PIECES 32 /* in which a curved leg is measured */

typedef struct waypoint {
    double mark; /* how far along the path it is; the end is at 0, since the start may move */
    float at[3];
} waypoint;

/* A curved leg is a cubic in `u`, from 0 at its waypoint to 1 at the next. */
typedef struct curved_leg {
    float leaving[3], arriving[3]; /* half its derivative at each end, so that a float holds it */
    float covered[PIECES];         /* the part of its length that is behind each piece's start */
} curved_leg;

/* The first waypoint is wherever the tween starts. */
typedef struct path {
    size_t count;
    curved_leg *curves; /* one for each leg; NULL if they are straight */
    waypoint points[];
} path;

static double length_of(const double v[3]) {
    return sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

/* The straight line of a leg. Returns its length. */
static double find_chord(const path *self, size_t leg, double chord[3]) {
    for (int i = 0; i < 3; i++) {
        chord[i] = (double)self->points[leg + 1].at[i] - self->points[leg].at[i];
    }
    return length_of(chord);
}

/* ---- Curves: a centripetal Catmull-Rom spline, which has no loops or cusps ---- */

/* The derivative at the end where a leg meets `other`, which at the path's ends is itself. */
static void find_tangent(const path *self, size_t leg, size_t other, float tangent[3]) {
    double own_chord[3];
    double other_chord[3];
    double own_length = find_chord(self, leg, own_chord);
    double other_length = find_chord(self, other, other_chord);
    double ratio = own_length > 0 && other_length > 0 ? sqrt(own_length / other_length) : 0;
    for (int i = 0; i < 3; i++) {
        tangent[i] = (float)((own_chord[i] + other_chord[i] * ratio * ratio) / (1 + ratio) / 2);
    }
}

static double speed_on_curve(const curved_leg *curved, const double chord[3], double u) {
    double velocity[3];
    for (int i = 0; i < 3; i++) {
        velocity[i] = 3 * u * (1 - u) * chord[i] + (1 - u) * (1 - 3 * u) * curved->leaving[i] +
                      u * (3 * u - 2) * curved->arriving[i];
    }
    return 2 * length_of(velocity);
}

/* The pieces are shortest at the ends, where a bend is tightest. */
static double start_of_piece(size_t piece) {
    double part = (double)piece / PIECES;
    return part * part * (3 - 2 * part);
}

/* Shapes a leg, and returns its length, by Simpson's rule. */
static double bend_leg(path *self, size_t leg) {
    curved_leg *curved = &self->curves[leg];
    find_tangent(self, leg, leg > 0 ? leg - 1 : leg, curved->leaving);
    find_tangent(self, leg, leg + 2 < self->count ? leg + 1 : leg, curved->arriving);
    double chord[3];
    find_chord(self, leg, chord);
    double covered[PIECES + 1] = {0};
    for (size_t piece = 0; piece < PIECES; piece++) {
        double low = start_of_piece(piece);
        double high = start_of_piece(piece + 1);
        double ends = speed_on_curve(curved, chord, low) + speed_on_curve(curved, chord, high);
        double middle = speed_on_curve(curved, chord, (low + high) / 2);
        covered[piece + 1] = covered[piece] + (high - low) * (ends + 4 * middle) / 6;
    }
    for (size_t piece = 1; piece < PIECES && covered[PIECES] > 0; piece++) {
        curved->covered[piece] = (float)(covered[piece] / covered[PIECES]);
    }
    return covered[PIECES];
}

/* The `u` at some part of a leg's length. Within a piece, the speed changes about linearly. */
static double find_u(const curved_leg *curved, const double chord[3], double along) {
    size_t piece = 0;
    for (size_t stride = PIECES / 2; stride > 0; stride /= 2) {
        piece += curved->covered[piece + stride] < along ? stride : 0;
    }
    double end = piece + 1 < PIECES ? curved->covered[piece + 1] : 1;
    double part = (along - curved->covered[piece]) / (end - curved->covered[piece]);
    double low = start_of_piece(piece);
    double high = start_of_piece(piece + 1);
    double first = speed_on_curve(curved, chord, low);
    double last = speed_on_curve(curved, chord, high);
    double there = sqrt(first * first * (1 - part) + last * last * part);
    return part > 0 && there > 0 ? low + (high - low) * part * (first + last) / (first + there)
                                 : low;
}

/* ---- Either kind ---- */

/* Measures the legs before this waypoint. */
static void measure_legs(path *self, size_t before, size_t first) {
    for (size_t leg = before; leg-- > first;) {
        double chord[3];
        double length = self->curves ? bend_leg(self, leg) : find_chord(self, leg, chord);
        self->points[leg].mark = self->points[leg + 1].mark - length;
    }
}

/* Only the first two legs depend on the start. A timeline calls this whenever it needs a value. */
static void prepare_path(tween *action, double velocity) {
    (void)velocity;
    path *self = settings_of(action);
    bool has_moved = false;
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        has_moved = has_moved || self->points[0].at[i] != action->channels[i].from.real;
        self->points[0].at[i] = (float)action->channels[i].from.real;
    }
    if (has_moved) {
        measure_legs(self, self->count > 2 ? 2 : 1, 0);
    }
}

/* Where the path is at `t`, in 0..1. */
static void find_place(const path *self, double t, scalar place[3]) {
    double mark = self->points[0].mark * (1 - t);
    size_t leg = count_up_to(mark, self->points + 1, self->count - 2, sizeof(waypoint));
    const waypoint *from = &self->points[leg];
    double length = from[1].mark - from->mark;
    double along = length > 0 ? (mark - from->mark) / length : 0;
    double chord[3];
    for (int i = 0; i < 3; i++) {
        chord[i] = (double)from[1].at[i] - from->at[i];
        place[i].real = from->at[i] + chord[i] * along;
    }
    if (self->curves) {
        const curved_leg *curved = &self->curves[leg];
        double u = find_u(curved, chord, along);
        for (int i = 0; i < 3; i++) {
            double bulge = 2 * (1 - u) * ((1 - u) * curved->leaving[i] - u * curved->arriving[i]);
            place[i].real = from->at[i] + u * (chord[i] * u * (3 - 2 * u) + bulge);
        }
    }
}

/* An easing that overshoots an end goes on along the path's mirror image through that end. The
 * direction of the last leg would not do: that leg may be too short to see. */
static void path_shape(const tween *action, double t, scalar *parts) {
    const path *self = settings_of(action);
    double over = t < 0 ? -t : t - 1;
    if (over < 0) {
        find_place(self, t, parts);
        return;
    }
    const float *end = self->points[t < 0 ? 0 : self->count - 1].at;
    double inside = over < 1 ? over : 1;
    find_place(self, t < 0 ? inside : 1 - inside, parts);
    for (int i = 0; i < 3; i++) {
        parts[i].real = over > 0 ? end[i] + (end[i] - parts[i].real) * (over / inside) : end[i];
    }
}

/* ---- Building ---- */

/* A point that is given twice in a row counts once. */
static void copy_points(path *self, const float *points, size_t count, size_t dimensions) {
    self->points[0].at[0] = NAN; /* which differs from any start */
    self->count = 1;
    for (size_t i = 0; i < count; i++) {
        double chord[3];
        memcpy(self->points[self->count].at, points + i * dimensions, dimensions * sizeof(float));
        self->count += i == 0 || find_chord(self, self->count - 1, chord) > 0;
    }
    measure_legs(self, self->count - 1, 2);
}

/* Each point is a float for each of the recipe's values. */
static act new_path(act_world *world, tween_recipe recipe, bool is_curved, const float *points,
                    size_t count) {
    const char *function = recipe.function;
    bool fits = count < POOL_MAX_BLOCK / sizeof(curved_leg) / 2;
    bool fine = check(world, function, points != NULL, "points is NULL") &&
                check(world, function, count > 0, "there are no points") &&
                check(world, function, fits, OUT_OF_MEMORY);
    for (size_t i = 0; fine && i < count * recipe.count; i++) {
        fine = check(world, function, isfinite(points[i]), "target is not finite");
    }
    size_t size = sizeof(path) + (count + 1) * sizeof(waypoint) +
                  (is_curved ? count * sizeof(curved_leg) : 0);
    act built = fine ? act__new_tween(world, &recipe, NULL, size) : NULL_HANDLE;
    path *self = settings_in(built);
    if (self) {
        self->curves = is_curved ? (void *)&self->points[count + 1] : NULL;
        copy_points(self, points, count, recipe.count);
    }
    return built;
}

act act_move_along(act_world *world, float *x, float *y, const act_point *points, size_t count,
                   double seconds) {
    static const tween_type type = {TWEEN_NODE_TYPE("move_along", true), .ends_on_shape = true,
                                    .prepare = prepare_path, .shape = path_shape};
    tween_recipe recipe = {__func__, &type, 2, .apart = (void *[]){x, y}, .seconds = seconds};
    return new_path(world, recipe, false, (const float *)points, count);
}

act act_move_through(act_world *world, float *values, size_t dimensions, const float *points,
                     size_t count, double seconds) {
    static const tween_type type = {TWEEN_NODE_TYPE("move_through", true), .ends_on_shape = true,
                                    .prepare = prepare_path, .shape = path_shape};
    tween_recipe recipe = {__func__, &type, dimensions, values, .seconds = seconds};
    bool fine =
        check(world, __func__, dimensions == 2 || dimensions == 3, "dimensions is not 2 or 3");
    return fine ? new_path(world, recipe, true, points, count) : NULL_HANDLE;
}
