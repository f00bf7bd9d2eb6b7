/* Three arrangements of the same parts: wide, upright, and sideways on a phone. */
#include "game/panels/panels.h"

#include <math.h>

#define SIDEBAR_WIDTH 232.0f
#define CONTENT_MAX_WIDTH 1200.0f
#define LOGO_HEIGHT 56.0f
#define LOGO_WIDTH 176.0f
#define CHART_WIDTH 190.0f
#define CHART_HEIGHT 52.0f
#define MENU_HEIGHT 280.0f
#define HEADER_HEIGHT 78.0f

/* In a narrow area. */
#define EDGE (GAP / 2)
#define NARROW_HEADER_HEIGHT 88.0f
#define NOTE_HEIGHT 80.0f
#define ASIDE_HEIGHT 168.0f
#define HEIGHT_FOR_A_LOGO 760.0f  /* below this, the bar gives up the logo and the chart */
#define ROOMY_BOARD_HEIGHT 136.0f /* for the sake of this, the note gives up its room */
#define LEAST_BOARD_HEIGHT 120.0f /* and for this, the lanes are squeezed */

float layout_tray_width(const struct ui *ui) {
    if (ui_is_short(ui)) {
        return fmaxf(0.52f * ui->area.width, NARROW_MIN_WIDTH);
    }
    if (ui_is_narrow(ui)) {
        return ui->area.width - 2 * EDGE;
    }
    return fminf(ui->area.width - SIDEBAR_WIDTH - 2 * MARGIN, CONTENT_MAX_WIDTH);
}

/* The header on top, the tray at the bottom, and the board between them. */
static void stack_content(struct layout *layout, struct rect content, float header_height,
                          float tray_height, float gap) {
    layout->header = rect_cut_top(&content, header_height);
    layout->tray =
        rect_cut_bottom(&content, fminf(tray_height, content.height - gap - LEAST_BOARD_HEIGHT));
    rect_cut_bottom(&content, gap);
    layout->board = content;
}

static void place_note_under_board(struct layout *layout) {
    layout->is_cramped = layout->board.height - NOTE_HEIGHT < ROOMY_BOARD_HEIGHT;
    layout->note =
        layout->is_cramped ? layout->header : rect_cut_bottom(&layout->board, NOTE_HEIGHT);
}

static void lay_out_wide(struct layout *layout, struct rect area, float width, float tray_height) {
    layout->sidebar = rect_cut_left(&area, SIDEBAR_WIDTH);
    struct rect side = rect_inset(layout->sidebar, 2 * GAP);
    layout->logo =
        rect_around(rect_center(rect_cut_top(&side, LOGO_HEIGHT)), LOGO_WIDTH, LOGO_HEIGHT);
    rect_cut_top(&side, GAP);
    layout->menu = rect_cut_top(&side, MENU_HEIGHT);
    layout->chart =
        rect_around(rect_center(rect_cut_bottom(&side, CHART_HEIGHT)), CHART_WIDTH, CHART_HEIGHT);
    rect_cut_bottom(&side, 1.5f * GAP);
    layout->note = side;
    layout->aside = rect_inset(layout->menu, -GAP);
    layout->aside.height -= 4 * GAP;
    stack_content(layout, rect_around(rect_center(area), width, area.height - 2 * GAP),
                  HEADER_HEIGHT, tray_height, 1.5f * GAP);
}

static void lay_out_upright(struct layout *layout, struct rect area, float tray_height) {
    float logo_height = area.height < HEIGHT_FOR_A_LOGO ? 0 : LOGO_HEIGHT + EDGE;
    layout->sidebar = rect_cut_top(&area, logo_height + BUTTON_HEIGHT + 2 * EDGE);
    struct rect bar = rect_inset(layout->sidebar, EDGE);
    layout->menu = rect_cut_bottom(&bar, BUTTON_HEIGHT);
    bar.height = fminf(bar.height, CHART_HEIGHT);
    layout->chart = rect_cut_right(&bar, CHART_WIDTH);
    layout->logo = rect_cut_left(&bar, logo_height > 0 ? fminf(bar.width - GAP, LOGO_WIDTH) : 0);
    stack_content(layout, rect_inset(area, EDGE), NARROW_HEADER_HEIGHT, tray_height, EDGE);
    place_note_under_board(layout);
}

/* The board on the left and the tray on the right. The menu takes most of the hint bar. */
static void lay_out_sideways(struct layout *layout, struct rect area, float width,
                             float tray_height) {
    layout->sidebar = layout->hint_bar;
    layout->hint_bar = rect_cut_right(&layout->sidebar, CORNER_BUTTONS_WIDTH);
    layout->menu = rect_inset(layout->sidebar, EDGE / 2);

    struct rect left = rect_inset(area, EDGE);
    struct rect right = rect_cut_right(&left, width);
    rect_cut_right(&left, EDGE);
    layout->header = rect_cut_top(&left, NARROW_HEADER_HEIGHT);
    layout->board = left;
    layout->tray = rect_cut_bottom(&right, fminf(tray_height, right.height));
    rect_cut_bottom(&right, EDGE);
    layout->note = right;
    if (right.height < NOTE_HEIGHT) {
        place_note_under_board(layout);
    }
}

struct layout layout_for(const struct ui *ui, float tray_height) {
    struct rect area = ui->area;
    struct layout layout = {.hint_bar = rect_cut_bottom(&area, HINT_BAR_HEIGHT)};
    if (!ui_is_narrow(ui)) {
        lay_out_wide(&layout, area, layout_tray_width(ui), tray_height);
        return layout;
    }
    if (ui_is_short(ui)) {
        lay_out_sideways(&layout, area, layout_tray_width(ui), tray_height);
    } else {
        lay_out_upright(&layout, area, tray_height);
    }
    struct rect tray = layout.tray;
    layout.aside = rect_cut_bottom(&tray, fminf(tray.height, ASIDE_HEIGHT));
    return layout;
}
