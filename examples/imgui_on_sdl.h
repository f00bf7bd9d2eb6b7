/* Just enough to run Dear ImGui in an SDL window. Your game has ImGui's own back ends for this;
 * Linux distributions do not build those into their packages. */
#ifndef EXAMPLES_IMGUI_ON_SDL_H
#define EXAMPLES_IMGUI_ON_SDL_H

#include <SDL.h>
#include <imgui.h>

class imgui_window {
  public:
    bool open(const char *title, int width, int height) {
        if (SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window, &renderer) !=
            0) {
            return false;
        }
        ImGui::CreateContext();
        ImGuiIO &io = ImGui::GetIO();
        io.IniFilename = nullptr;
        unsigned char *pixels = nullptr;
        io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
        font = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                                 height);
        SDL_UpdateTexture(font, nullptr, pixels, 4 * width);
        SDL_SetTextureBlendMode(font, SDL_BLENDMODE_BLEND);
        SDL_SetWindowTitle(window, title);
        last_frame = SDL_GetTicks64();
        return true;
    }

    /* One press or release a frame, since ImGui 1.86 would miss a quick click. */
    bool begin_frame() {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            bool escapes = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
            if (event.type == SDL_QUIT || (escapes && !ImGui::GetIO().WantCaptureKeyboard)) {
                return false;
            }
            if (pass(event)) {
                break;
            }
        }
        int width = 0;
        int height = 0;
        Uint64 now = SDL_GetTicks64();
        SDL_GetWindowSize(window, &width, &height);
        ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
        ImGui::GetIO().DeltaTime = static_cast<float>(SDL_max(now - last_frame, 1)) / 1000;
        last_frame = now;
        ImGui::NewFrame();
        return true;
    }

    void end_frame() {
        ImGui::Render();
        SDL_SetRenderDrawColor(renderer, 13, 17, 29, 255);
        SDL_RenderClear(renderer);
        for (int i = 0; i < ImGui::GetDrawData()->CmdListsCount; i++) {
            draw(*ImGui::GetDrawData()->CmdLists[i]);
        }
        SDL_RenderSetClipRect(renderer, nullptr);
        SDL_RenderPresent(renderer);
        SDL_Delay(15);
    }

    void close() {
        ImGui::DestroyContext();
        SDL_DestroyRenderer(renderer);
        SDL_Quit();
    }

  private:
    static void pass_key(SDL_Keycode code, bool is_down) {
        const struct {
            SDL_Keycode code;
            ImGuiKey key;
        } keys[] = {{SDLK_TAB, ImGuiKey_Tab},          {SDLK_UP, ImGuiKey_UpArrow},
                    {SDLK_DOWN, ImGuiKey_DownArrow},   {SDLK_LEFT, ImGuiKey_LeftArrow},
                    {SDLK_RIGHT, ImGuiKey_RightArrow}, {SDLK_RETURN, ImGuiKey_Enter},
                    {SDLK_ESCAPE, ImGuiKey_Escape},    {SDLK_BACKSPACE, ImGuiKey_Backspace}};
        for (const auto &known : keys) {
            if (known.code == code) {
#if IMGUI_VERSION_NUM < 18700
                ImGui::GetIO().KeyMap[known.key] = known.key;
                ImGui::GetIO().KeysDown[known.key] = is_down;
#else
                ImGui::GetIO().AddKeyEvent(known.key, is_down);
#endif
            }
        }
    }

    /* Returns true for a press or a release. */
    static bool pass(const SDL_Event &event) {
        ImGuiIO &io = ImGui::GetIO();
        if (event.type == SDL_MOUSEMOTION) {
            io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        } else if (event.type == SDL_MOUSEWHEEL) {
            io.MouseWheel += event.wheel.preciseY;
        } else if (event.type == SDL_TEXTINPUT) {
            io.AddInputCharactersUTF8(event.text.text);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            io.MouseDown[0] =
                event.button.button == SDL_BUTTON_LEFT && event.button.state == SDL_PRESSED;
            return true;
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            pass_key(event.key.keysym.sym, event.type == SDL_KEYDOWN);
            return true;
        }
        return false;
    }

    void draw(const ImDrawList &list) {
        for (const ImDrawCmd &command : list.CmdBuffer) {
            ImVec4 edges = command.ClipRect;
            SDL_Rect clip = {static_cast<int>(edges.x), static_cast<int>(edges.y),
                             static_cast<int>(edges.z - edges.x),
                             static_cast<int>(edges.w - edges.y)};
            const ImDrawVert *first = list.VtxBuffer.Data;
            SDL_RenderSetClipRect(renderer, &clip);
            SDL_RenderGeometryRaw(renderer, font, &first->pos.x, sizeof *first,
                                  reinterpret_cast<const SDL_Color *>(&first->col), sizeof *first,
                                  &first->uv.x, sizeof *first, list.VtxBuffer.Size,
                                  list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }

    SDL_Window *window = nullptr;
    SDL_Renderer *renderer = nullptr;
    SDL_Texture *font = nullptr;
    Uint64 last_frame = 0;
};

#endif
