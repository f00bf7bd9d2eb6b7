/* The cards screen's script. */
#include "game/screens/screens.h"

#include "platform/system.h"

#define PANEL_SIZE ((struct point){544, 376})

/* The menu is a button for each best, and then these. */
enum {
    FIRST_BEST = MODAL_BACK + 1,
    COPY_LINK = FIRST_BEST + BEST_COUNT
};

static const char *const BEST_NAMES[BEST_COUNT] = {"Your quickest", "Your shortest"};

static const struct solution *solution_of(const struct cards_screen *screen, int best) {
    return save_solution(screen->table->save, screen->table->stage->number, (enum best)best);
}

/* Null, which counts as cancelled, if the level is too big for a link. The remark then says so. */
static act copy_link(struct cards_screen *screen) {
    const struct table *table = screen->table;
    const char *link =
        guest_link(screen->guest, table->stage->number, &table->tray.editor.plan, &screen->remark);
    return link ? clipboard_copy(table->ui->world, link) : (act){0};
}

static void offer_cards(act self, void *user) {
    struct cards_screen *screen = user;
    ACT_SCRIPT(self) {
        modal_open(&screen->modal, self);
        ACT_AWAIT(self, modal_choice(&screen->modal));
        while (act_awaited(self) == COPY_LINK) {
            ACT_AWAIT(self, copy_link(screen));
            if (act_awaited(self) != ACT_RESULT_CANCELLED) {
                problem_set(&screen->remark, "%s",
                            act_awaited(self) == COPY_DONE
                                ? "Copied. The link holds these cards."
                                : "Not copied: the clipboard refused it.");
            }
            ACT_AWAIT(self, modal_choice(&screen->modal));
        }
        if (act_awaited(self) != MODAL_BACK) {
            int best = act_awaited(self) - FIRST_BEST;
            edit_replace(&screen->table->tray, &solution_of(screen, best)->plan, BEST_NAMES[best]);
        }
        modal_close(&screen->modal);
    }
}

act cards_screen_show(struct cards_screen *screen, struct table *table, struct guest *guest) {
    struct menu *menu = &screen->modal.menu;
    screen->table = table;
    screen->guest = guest;
    menu->focus = BEST_COUNT;
    for (int best = 0; best < BEST_COUNT; best++) {
        const struct solution *solution = solution_of(screen, best);
        menu->buttons[best].disabled = !solution || table->sidebar.state != STATE_IDLE;
        menu->buttons[best].label = BEST_NAMES[best];
        if (solution) {
            screen->labels[best] = phrase_of(
                "%s: %s, %s", BEST_NAMES[best], phrase_count(solution->beats, "beat").text,
                phrase_count(plan_card_count(&solution->plan), "card").text);
            menu->buttons[best].label = screen->labels[best].text;
        }
    }
    problem_set(&screen->remark,
                "Bring back a best, or share the cards on the table. To play a link, %s.",
                ui_is_touched(table->ui) ? "open it in the browser" : "paste it with Ctrl+V");
    return act_name(act_script(table->ui->world, offer_cards, screen), "my cards");
}

void cards_screen_init(struct cards_screen *screen, struct ui *ui) {
    struct menu *menu = &screen->modal.menu;
    modal_init(&screen->modal, ui, "My cards", PANEL_SIZE);
    screen->modal.text = screen->remark.text;
    screen->modal.is_list = true;
    for (int best = 0; best < BEST_COUNT; best++) {
        menu_add(menu, (struct button){.icon = ICON_STAR, .choice = FIRST_BEST + best});
    }
    menu_add(menu, (struct button){"Copy a link", ICON_SHARE, .choice = COPY_LINK});
    menu_add(menu, (struct button){"Done", ICON_CHECK, MODAL_BACK, .primary = true});
}
