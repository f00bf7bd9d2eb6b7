/* The action that turns mouse, touch, keyboard and gamepad into edits, for as long as it runs. */
#ifndef TRAY_EDITING_H
#define TRAY_EDITING_H

#include "game/table.h"

act editing(struct table *table);

#endif
