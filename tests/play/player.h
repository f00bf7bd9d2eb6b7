/* Plays the game inside the test's own process, through SDL's event queue, so that a test can press
 * and click as a player does and then look at everything. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "game/game.h"

#include <SDL.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

/* Headless, at 60 frames a second unless the options say otherwise. */
struct game *player_start(struct options options);
/* The same, on a shipped level and with the intro over. */
struct game *player_start_level(int number);
void player_finish(struct game *game);

/* Returns false once the game has quit. */
bool player_frame(struct game *game);
void player_wait(struct game *game, double seconds);

/* Each of these takes a frame for every event in it. */
void player_press(struct game *game, SDL_Keycode key);
void player_press_with(struct game *game, SDL_Keycode key, Uint16 modifiers);
void player_type(struct game *game, const char *letters);
void player_move(struct game *game, struct point to);
void player_button(struct game *game, Uint8 button, bool down, struct point at);
void player_click(struct game *game, struct point at);
void player_tap(struct game *game, struct point at); /* with a finger */
void player_drag(struct game *game, struct point from, struct point to);

/* Lays a whole plan as one edit, with the cursor at the head of the first lane. */
void player_lay(struct game *game, const struct plan *plan);

struct point card_center(const struct game *game, int lane, int index);
struct point palette_center(const struct game *game, int button);
struct point menu_center(struct game *game, enum choice choice); /* in the present state's menu */

struct card_look look_of(struct game *game, int index); /* a card on the first lane */

void assert_lane(const struct game *game, int lane, const char *cards);

/* Whether a dialog or a screen stands in front of the state. */
bool is_interrupted(const struct game *game);

/* Fails unless everything on screen is exactly where the present state wants it. */
void assert_settled(struct game *game);

#endif
