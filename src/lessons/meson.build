# 03_custom.c defines `lesson_custom`, and so on.
lesson_files = [
  '01_timers.c',
  '02_scratch.c',
  '03_custom.c',
  '04_interval.c',
  '05_instant.c',
  '06_lanes.c',
  '07_serial.c',
  '08_signals.c',
  '09_easing.c',
  '10_states.c',
  '11_interrupt.c',
  '12_swarm.c',
]

# Each file is compiled, and also embedded as text, a string for each line. Meson watches the files
# that fs.read reads, so an edit to a lesson changes both in the next build.
fs = import('fs')
sources = []
chapters = []
foreach file : lesson_files
  name = fs.stem(file).substring(3)
  text = fs.read(file).strip().replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
  sources += 'extern const struct lesson lesson_@0@;'.format(name)
  sources += 'static const char *const @0@_lines[] = {'.format(name)
  sources += '"' + text.replace('\n', '",\n"') + '", NULL};'
  chapters += '{&lesson_@0@, "@1@", @0@_lines},'.format(name, file)
endforeach

course_source = configure_file(
  input: 'course.c.in',
  output: 'course.c',
  configuration: {'SOURCES': '\n'.join(sources), 'CHAPTERS': '\n'.join(chapters)},
)

lessons_library = static_library(
  'lessons',
  lesson_files,
  course_source,
  c_args: strict_warnings,
  dependencies: demo_dep,
)

lessons_dep = declare_dependency(link_with: lessons_library, dependencies: learn_dep)
