/* A PLAYER is a script that uses one recipe as a game would, on the list that the script is in, and
 * checks at its end that the recipe did its job. */
#ifndef RECIPES_PLAYERS_H
#define RECIPES_PLAYERS_H

#include "engine.h"

/* The structs of all the recipes. Each player has a copy, which its list owns. */
typedef struct props {
    struct title title;
    struct app app;
    struct menu menu;
    float scale, drawn_scale;
    struct caption caption;
    struct target target;
    struct camera camera;
    struct gems gems;
    struct scene scene;
    struct board board;
    struct boss boss;
    act crowd; /* enemies or sparks */
} props;

#define OWNER act_parent(self)
#define WAIT(seconds) ACT_AWAIT(self, act_wait(self.world, seconds))

static act pushed(act owner, act action) {
    act_push(owner, action, LANE_EFFECTS);
    return action;
}

/* ---- States and menus ---- */

static void next_state(act self, void *user) {
    (void)self;
    (void)user;
}

static void play_title(act self, void *user) {
    struct title *title = &((props *)user)->title;
    ACT_SCRIPT(self) {
        *title = (struct title){.logo_scale = 1, .next = next_state};
        show_title(OWNER, title);
        while (title->logo_scale != 0) { /* a dialog may be in the way */
            WAIT(0.7);
            act_emit(self.world, &title->start, 0);
        }
    }
}

static void play_dialog(act self, void *user) {
    struct app *app = &((props *)user)->app;
    ACT_SCRIPT(self) {
        app->running = true;
        WAIT(0.3);
        open_quit_dialog(OWNER, app);
        while (app->running) {
            WAIT(0.5);
            act_emit(self.world, &app->dialog.answer, ANSWER_YES);
        }
        assert_true(app->dialog.alpha == 0);
    }
}

static void play_menu(act self, void *user) {
    struct menu *menu = &((props *)user)->menu;
    ACT_LOCALS(self, my, int press;);
    ACT_SCRIPT(self) {
        build_menu(OWNER, menu);
        for (my->press = 1; my->press <= 5; my->press++) {
            set_menu_open(OWNER, menu, my->press % 2 == 1);
            WAIT(0.1 * my->press);
        }
        assert_true(menu->backdrop_alpha == 1 && menu->item_x[2] == 40);
    }
}

static void play_hover(act self, void *user) {
    props *all = user;
    ACT_LOCALS(self, my, int step;);
    ACT_SCRIPT(self) {
        for (my->step = 0; my->step < 30; my->step++) {
            if (my->step <= 8 && my->step % 2 == 0) {
                hover_changed(OWNER, &all->scale, my->step % 4 == 0);
            }
            all->drawn_scale = button_scale(OWNER, 1, my->step >= 8 || my->step % 4 < 2);
            WAIT(0.05);
        }
        assert_true(all->scale == 1.1f && all->drawn_scale == 1.1f);
    }
}

static void play_typewriter(act self, void *user) {
    struct caption *caption = &((props *)user)->caption;
    ACT_SCRIPT(self) {
        say(OWNER, caption, "Halt. Who goes there?");
        WAIT(0.6);
        say(OWNER, caption, "Oh, it is you. Come in.");
        WAIT(0.5);
        act_skip(caption->typing);
        assert_int_equal(caption->shown, 23);
    }
}

/* ---- Values ---- */

static void play_hits(act self, void *user) {
    struct target *target = &((props *)user)->target;
    ACT_SCRIPT(self) {
        pushed(OWNER, act_tween_int64_to(self.world, &target->shown_score, 1000, 1));
        pushed(OWNER, take_hit(self.world, target, 300, 50));
        WAIT(0.1);
        ACT_AWAIT(self, pushed(OWNER, take_hit(self.world, target, 20, 7)));
        assert_true(target->shown_score == 1057 && target->x == 0 && target->degrees == 20);
    }
}

static void play_camera(act self, void *user) {
    struct camera *camera = &((props *)user)->camera;
    ACT_SCRIPT(self) {
        camera->rotation[3] = 1;
        pushed(OWNER, fly_to_the_gate(self.world, camera));
        WAIT(0.2);
        pushed(OWNER, jolt(self.world, camera));
        WAIT(0.2);
        ACT_AWAIT(self, pushed(OWNER, fly_to_the_gate(self.world, camera)));
        assert_true(camera->position[0] == 10 && camera->position[1] == 2);
    }
}

static void play_music(act self, void *user) {
    (void)user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, pushed(OWNER, fade_music(self.world, 0.8f, 1)));
        assert_true(music_volume() == 0.8f);
    }
}

/* ---- Objects ---- */

static void play_enemies(act self, void *user) {
    act *enemies = &((props *)user)->crowd;
    ACT_LOCALS(self, my, int wave;);
    ACT_SCRIPT(self) {
        *enemies = pushed(OWNER, act_list(self.world, false));
        for (my->wave = 0; my->wave < 12; my->wave++) {
            spawn_enemy(*enemies, 0);
            blast(*enemies, 20, 8);
            WAIT(0.1);
        }
        blast(*enemies, 0, 1000);
        WAIT(0.4);
        assert_true(count_objects(*enemies) == 0 && act_inspect(*enemies).children == 0);
    }
}

static void play_gems(act self, void *user) {
    struct gems *gems = &((props *)user)->gems;
    ACT_LOCALS(self, my, int drop;);
    ACT_SCRIPT(self) {
        for (my->drop = 1; my->drop <= 24; my->drop++) {
            WAIT(0.04);
            struct gem *gem = add_gem(OWNER, gems, (struct gem){.x = (float)my->drop});
            pushed(OWNER, act_tween_to(self.world, &gem->y, gem->x, 0.5));
            if (my->drop % 3 == 0) {
                remove_gem(self.world, gems, &gems->items[my->drop / 3]);
            }
        }
        WAIT(0.6);
        assert_int_equal(gems->count, 16);
        for (size_t i = 0; i < gems->count; i++) {
            assert_true(gems->items[i].y == gems->items[i].x);
        }
    }
}

#ifdef HAS_CPP
act cpp_fountain(act sparks, int count);
act cpp_toast(act_world *world);

static void play_fountain(act self, void *user) {
    act *sparks = &((props *)user)->crowd;
    ACT_SCRIPT(self) {
        *sparks = pushed(OWNER, act_list(self.world, false));
        ACT_AWAIT(self, cpp_fountain(*sparks, 8));
        assert_int_equal(count_objects(*sparks) > 0, true);
        WAIT(0.5);
        assert_int_equal(count_objects(*sparks), 0);
    }
}

static void play_toast(act self, void *user) {
    (void)user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, cpp_toast(self.world));
        assert_int_equal(act_awaited(self), strlen("Your progress has been saved."));
    }
}
#endif

/* ---- Decisions ---- */

static void play_cutscene(act self, void *user) {
    struct scene *scene = &((props *)user)->scene;
    ACT_LOCALS(self, my, act cutscene;);
    ACT_SCRIPT(self) {
        my->cutscene = pushed(OWNER, act_script(self.world, toll_gate, scene));
        WAIT(0.5);
        act_skip(my->cutscene);
        WAIT(0.2);
        act_emit(self.world, &scene->choice, CHOICE_PAY);
        WAIT(0.7);
        act_skip(my->cutscene);
        assert_true(scene->gold == -10 && scene->hero_x == 600);
    }
}

static void play_cascade(act self, void *user) {
    struct board *board = &((props *)user)->board;
    ACT_SCRIPT(self) {
        deal(OWNER, board);
        ACT_AWAIT(self, pushed(OWNER, act_script(self.world, cascade, board)));
        assert_true(board->score == 90 && count_objects(board->pieces) == CELL_COUNT);
    }
}

static void play_boss(act self, void *user) {
    struct boss *boss = &((props *)user)->boss;
    ACT_SCRIPT(self) {
        *boss = (struct boss){.alpha = 1, .health = 100};
        boss->brain = pushed(OWNER, act_script(self.world, fight, boss));
        boss->bullets = pushed(OWNER, act_list(self.world, false));
        WAIT(0.2);
        hurt(boss, 60);
        WAIT(0.75);
        stun(boss, 0.2);
        WAIT(0.33);
        hurt(boss, 60);
        assert_int_equal(count_objects(boss->bullets), 4);
        ACT_AWAIT(self, boss->brain);
        assert_true(boss->alpha == 0 && count_objects(boss->bullets) == 0);
    }
}

/* ---- The rest ---- */

static void play_slow_motion(act self, void *user) {
    (void)user;
    ACT_SCRIPT(self) {
        WAIT(0.3);
        slow_motion(OWNER, 0.4);
        WAIT(0.05);
        slow_motion(OWNER, 0.4);
        WAIT(0.2);
        assert_true(act_inspect(OWNER).speed == 1);
    }
}

static void play_listing(act self, void *user) {
    (void)user;
    ACT_SCRIPT(self) {
        WAIT(0.45);
        draw_actions(act_name(OWNER, "the level"));
        assert_non_null(strstr(engine.screen[0], "the level"));
    }
}

typedef struct player {
    const char *name;
    act_fn script;
    bool refuses_snapshots;
} player;

static const player players[] = {
    {"title", play_title, false},
    {"dialog", play_dialog, false},
    {"menu", play_menu, false},
    {"hover", play_hover, false},
    {"typewriter", play_typewriter, false},
    {"hits", play_hits, false},
    {"camera", play_camera, false},
    {"music", play_music, false},
    {"enemies", play_enemies, false},
    {"gems", play_gems, false},
    {"cutscene", play_cutscene, false},
    {"cascade", play_cascade, false},
    {"boss", play_boss, false},
    {"slow motion", play_slow_motion, false},
    {"listing", play_listing, false},
#ifdef HAS_CPP
    {"fountain", play_fountain, false},
    {"toast", play_toast, true},
#endif
};

#endif
