/* Lesson 13. Scripts
 *
 * A serial is fixed when it is built. act_script can decide as it goes: it runs a
 * plain function that stops at each ACT_AWAIT until that action has ended, so loops
 * and ifs read in time order. The lit await is where it is waiting now.
 *
 * The function returns at every await. When it is called again, ACT_SCRIPT jumps to
 * that place, which no plain local survives. ACT_LOCALS declares ones that do. */
#include "ui/learn/lesson.h"

enum { CART_X = 70, ROCK_X = 430, ORE = 6, ORE_SIZE = 22 };

struct scene {
    double capacity;
    bool likes_naps;
    struct actor robot;
    int ore, load, delivered;
    act miner;
};

static act walk_to(act_world *world, struct actor *robot, float x) {
    return act_ease(act_tween_to(world, &robot->x, x, 1.2), ACT_EASE_IN_OUT_SINE);
}

static act jerk(act_world *world, float *value, float by) {
    return act_yoyo(act_tween_by(world, value, by, 0.25));
}

/* ==== A miner that makes up its own mind ==== */

static void mine(act self, void *user) {
    struct scene *scene = user; /* these lines run again after every await */
    struct actor *robot = &scene->robot;
    ACT_LOCALS(self, my, int trips;);
    ACT_SCRIPT(self) {
        for (my->trips = 0; scene->ore > 0; my->trips++) {
            ACT_AWAIT(self, walk_to(self.world, robot, ROCK_X - 70));
            while (scene->ore > 0 && scene->load < scene->capacity) {
                ACT_AWAIT(self, jerk(self.world, &robot->x, 24)); /* a swing */
                scene->ore--;
                scene->load++;
            }
            ACT_AWAIT(self, walk_to(self.world, robot, CART_X + 60));
            scene->delivered += scene->load;
            scene->load = 0;
            if (scene->likes_naps) {
                ACT_AWAIT(self, act_fade(self.world, &robot->alpha, 0.3f, 1));
                ACT_AWAIT(self, act_fade(self.world, &robot->alpha, 1, 0.2));
            }
        }
        while (my->trips-- > 0) { /* a hop for each */
            ACT_AWAIT(self, jerk(self.world, &robot->y, -40));
        }
    }
}

/* ---- Stunning, starting and drawing ---- */

/* A script is also a list, and what it awaits is on its lane 0. So a blocking
 * action in front of that holds it, wherever it has got to. */
static void stun(struct scene *scene) {
    act daze = act_shake(scene->miner.world, &scene->robot.y, 6, 1, 1);
    act_push_front(scene->miner, act_block(act_name(daze, "stun")), 0);
}

static void start(act list, struct scene *scene) {
    scene->robot = actor_at(CART_X + 60, 170, INK_SKY);
    scene->ore = ORE;
    scene->miner = act_name(act_script(list.world, mine, scene), "miner");
    act_push(list, scene->miner, 0);
}

static void draw_pile(struct sketch *sketch, float x, float bottom, int count) {
    for (int i = 0; i < count; i++) {
        struct actor lump = actor_at(x, bottom - ORE_SIZE * (float)i, INK_AMBER);
        sketch_box(sketch, &lump, 2 * ORE_SIZE, ORE_SIZE - 2);
    }
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    sketch_rail(sketch, 30, 470, 190);
    draw_pile(sketch, CART_X, 176, scene->delivered);
    draw_pile(sketch, ROCK_X - 16, 176, scene->ore);
    draw_pile(sketch, scene->robot.x, scene->robot.y - 38, scene->load);
    sketch_robot(sketch, &scene->robot);
    sketch_print(sketch, 30, 230, "delivered: %d", scene->delivered);
    sketch_print(sketch, 225, 230, "load: %d", scene->load);
    sketch_print(sketch, 394, 230, "ore: %d", scene->ore);
}

/* Try: change what it carries while it digs. Nothing is rebuilt: it decides when it
 * gets there. Then stun it. */
static const struct knob knobs[] = {
    {"Stun", BUTTON(stun)},
    {"Carries", SLIDER(capacity, 2, 1, ORE, 1), LIVE(NULL)},
    {"Takes naps", TOGGLE(likes_naps), LIVE(NULL)},
};

const struct lesson lesson_scripts = {LESSON(start, draw, knobs)};
