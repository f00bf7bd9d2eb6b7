/* What the examples in actionlist.h take for granted, so that check_docs.py can compile them. */
#include "actionlist.h"

extern struct sprite { float x, y, alpha; } logo, play, options, quit;
extern bool running;
extern double seconds_since_last_frame;
void draw(const struct sprite *sprite);

enum {
    COME_IN,
    LANE_UI
};

struct door {
    float x, angle;
    char answer;
};

extern struct menu { act opening; } * menu;
extern act_world *world;
extern act root, level;

struct bullet {
    float x, y;
};
void draw_bullet(const struct bullet *bullet);

act slide(struct sprite item);

extern act ui;
extern uint64_t id;
extern bool hovered, is_open;
void draw_button(float scale);
void draw_dialog(float scale);
