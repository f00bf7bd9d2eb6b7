subdir('library')

if build_demo
  subdir('platform')
  subdir('rules')
  subdir('lessons')
  subdir('play')
endif
