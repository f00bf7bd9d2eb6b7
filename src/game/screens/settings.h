/* The settings screen: volume, full screen and reduced motion. */
#ifndef SCREENS_SETTINGS_H
#define SCREENS_SETTINGS_H

#include "game/profile.h"
#include "ui/modal.h"

struct settings_screen {
    struct profile *profile;
    struct modal modal;
};

void settings_init(struct settings_screen *screen, struct profile *profile);

/* Each change takes effect, and is saved, as it is made. */
act settings_show(struct settings_screen *screen);

#endif
