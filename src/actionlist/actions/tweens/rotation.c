/* Rotation in 3D. Unit quaternions lie on a sphere, and a steady turn follows a great circle. */
#include "actions/tweens/tweens.h"

#define MAX_OVERSHOOT 1e6 /* sine_of_turns has its limit */

typedef struct rotation {
    double start[4];    /* of unit length */
    double sideways[4]; /* a quarter of the circle further on; or zeros, if it does not turn */
    double turns;       /* how much of the circle it goes round */
} rotation;

static double dot(const double a[4], const double b[4]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

/* Returns the length that it had. */
static double normalize(double q[4]) {
    double length = sqrt(dot(q, q));
    for (int i = 0; i < 4 && length > 0; i++) {
        q[i] /= length;
    }
    return length;
}

/* The angle, up to a quarter turn, with this sine and cosine. Halved three times, it is so small
 * that the Taylor series of its tangent's inverse needs few terms. */
static double turns_of_angle(double sine, double cosine) {
    double tangent = sine / (1 + cosine);
    tangent /= 1 + sqrt(1 + tangent * tangent);
    tangent /= 1 + sqrt(1 + tangent * tangent);
    double square = tangent * tangent;
    double series = 1.0 / 5 - square * (1.0 / 7 - square * (1.0 / 9));
    return tangent * (1 - square * (1.0 / 3 - square * series)) * (8 / FULL_TURN);
}

static void prepare_rotation(tween *action, double velocity) {
    (void)velocity;
    rotation *self = settings_of(action);
    double to[4];
    for (int i = 0; i < 4; i++) {
        self->start[i] = action->channels[i].from.real;
        to[i] = action->channels[i].to.real;
    }
    double length = normalize(self->start);
    if (!(length > 0 && isfinite(length))) {
        memcpy(self->start, (const double[4]){0, 0, 0, 1}, sizeof self->start);
    }
    /* q and -q are one rotation, and the short way leads to the nearer of the two. */
    double cosine = dot(self->start, to);
    for (int i = 0; i < 4; i++) {
        self->sideways[i] = (cosine < 0 ? -to[i] : to[i]) - fabs(cosine) * self->start[i];
    }
    self->turns = turns_of_angle(normalize(self->sideways), fabs(cosine));
}

static void rotation_shape(const tween *action, double t, scalar *parts) {
    const rotation *self = settings_of(action);
    double turns = self->turns * limit_real(t, MAX_OVERSHOOT);
    double sine = copysign(1, turns) * sine_of_turns(fabs(turns));
    double cosine = sine_of_turns(fabs(turns) + 0.25);
    for (int i = 0; i < 4; i++) {
        double part = cosine * self->start[i] + sine * self->sideways[i];
        parts[i].real = t == 1 ? action->channels[i].to.real : part;
    }
}

act act_rotate_to(act_world *world, float quaternion[4], const float to[4], double seconds) {
    static const tween_type type = {TWEEN_NODE_TYPE("rotate_to", true), .ends_on_shape = true,
                                    .prepare = prepare_rotation, .shape = rotation_shape};
    if (!check(world, __func__, to != NULL, "a float pointer is NULL")) {
        return NULL_HANDLE;
    }
    double exact[4] = {to[0], to[1], to[2], to[3]};
    double length = normalize(exact);
    float unit[4] = {(float)exact[0], (float)exact[1], (float)exact[2], (float)exact[3]};
    bool was_unit = fabs(length - 1) < 4 * FLT_EPSILON; /* then it ends on those very bits */
    const float *target = was_unit ? to : unit;
    tween_recipe recipe = {__func__, &type, 4, quaternion, target, .seconds = seconds};
    bool fine = check(world, __func__, length != 0, "the quaternion is zero");
    return fine ? act__new_tween(world, &recipe, NULL, sizeof(rotation)) : NULL_HANDLE;
}
