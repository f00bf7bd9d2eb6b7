/* The buttons of each state's menu, and the keys that the hint bar names with it. */
#ifndef EXAMPLE_MENUS_H
#define EXAMPLE_MENUS_H

#include "game/choice.h"
#include "game/panels/state_chart.h"

struct menu menu_for_state(enum state state);

#endif
