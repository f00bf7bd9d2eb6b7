/* The tray: the cards on their schedule, and the palette that they come from.
 *
 * The plan in `editor` is the truth. After any edit, tray_arrange has it previewed and sends each
 * sprite flying to where it now belongs, so no edit needs an animation of its own. */
#ifndef TRAY_TRAY_H
#define TRAY_TRAY_H

#include "game/stage/stage.h"
#include "game/tray/card_face.h"
#include "game/tray/palette.h"
#include "game/tray/schedule.h"

/* Which part of the screen the arrows and Enter work on. */
enum zone {
    ZONE_MENU,
    ZONE_LANES,
    ZONE_PALETTE
};

/* Boxes are the schedule's, in columns and rows, so they hold at any size of window. */
struct card_sprite {
    bool is_laid; /* on a lane, or in the hand; if not, it fades out */
    struct slot slot;
    struct rect home; /* where it belongs */
    struct rect box;  /* where it is */
    float alpha;
    struct card card;
    struct {
        char hover, open, unreached, finished, swell;
    } glows; /* only their addresses are used: see ui_glow */
};

struct tray {
    struct ui *ui;
    const struct art *art;
    struct stage *stage;            /* whose preview and run it shows */
    struct rect area, ruler, cards; /* `cards` is all the rows, without their heads */
    float row_heights[PLAN_LANES];
    float column_width;
    float opacity; /* how much of it the player can see */
    struct editor editor;
    struct palette palette;
    struct schedule schedule;
    struct card_sprite sprites[CARD_ID_LIMIT]; /* by the ids of their cards */
    const struct card_sprite *hovered;         /* or NULL */

    enum zone zone;
    struct slot cursor; /* the selected card; new ones go after it. Index -1 is the lane's head. */
    bool cursor_was_clicked; /* the player put it there with a click, and may click again */
    enum event_color event;  /* the colour that a new card gets: the one last seen */

    struct card_sprite *carried; /* being dragged, or NULL */
    struct slot gap;             /* where it would land; lane -1 if nowhere */

    float columns; /* how many it tries to fit across */
    float scroll;  /* how many columns are hidden to the left, on its way to... */
    float scroll_goal;
    float shake; /* at a refusal */
    bool is_editable;
    float editable; /* follows that: at 1 the palette is out, and at 0 the legend */
    bool is_ruler_hovered;
    float followed; /* the playhead, when it was last scrolled into view */
};

void tray_init(struct tray *tray, struct ui *ui, const struct art *art);

/* Starts on the plan that a stage has just been given. Its cards are dealt by tray_arrange. */
void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan);
void tray_arrange(struct tray *tray);
void tray_select(struct tray *tray, struct slot slot);

/* Scrolls so that this column is the first, or only as far as to show a stretch of columns. */
void tray_scroll_to(struct tray *tray, float column);
void tray_reveal(struct tray *tray, float from, float to);

/* A card as the palette offers it now. */
struct card tray_new_card(const struct tray *tray, enum card_kind kind);

/* The sprite of the card in a slot, or NULL. */
struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot);

/* The sprite of a card that has an id. If it was out of sight, it starts on the card's button. */
struct card_sprite *tray_sprite_of(struct tray *tray, struct card card);

#endif
