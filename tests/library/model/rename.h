/* The model is a second implementation of actionlist.h. Including this first gives its functions
 * other names, so that both can be linked into one program. */
#ifndef MODEL_RENAME_H
#define MODEL_RENAME_H

#define act_world_create model_world_create
#define act_world_destroy model_world_destroy
#define act_root model_root
#define act_update model_update
#define act_now model_now
#define act_count model_count
#define act_list model_list
#define act_push model_push
#define act_push_front model_push_front
#define act_cancel_lane model_cancel_lane
#define act_pause_lane model_pause_lane
#define act_resume_lane model_resume_lane
#define act_block_lane model_block_lane
#define act_unblock_lane model_unblock_lane
#define act_serial_n model_serial_n
#define act_parallel_n model_parallel_n
#define act_race_n model_race_n
#define act_repeat model_repeat
#define act_block model_block
#define act_unblock model_unblock
#define act_pause model_pause
#define act_resume model_resume
#define act_set_speed model_set_speed
#define act_complete model_complete
#define act_cancel model_cancel
#define act_skip model_skip
#define act_is_started model_is_started
#define act_is_paused model_is_paused
#define act_is_blocking model_is_blocking
#define act_is_finished model_is_finished
#define act_is_completed model_is_completed
#define act_parent model_parent
#define act_on model_on
#define act_off model_off
#define act_wait model_wait
#define act_wait_until model_wait_until
#define act_wait_frames model_wait_frames
#define act_wait_for model_wait_for
#define act_call model_call
#define act_tween_to model_tween_to
#define act_tween_by model_tween_by
#define act_move_to model_move_to
#define act_move_by model_move_by
#define act_fade model_fade
#define act_tween_int_to model_tween_int_to
#define act_tween_int_by model_tween_int_by
#define act_tween_double_to model_tween_double_to
#define act_tween_double_by model_tween_double_by
#define act_ease model_ease
#define act_yoyo model_yoyo
#define act_custom model_custom
#define act_interval model_interval
#define act_instant model_instant
#define act_forget model_forget
#define act_bind model_bind
#define act_destroy_object model_destroy_object
#define act_observe model_observe
#define act_script model_script
#define act_script_label_ model_script_label_
#define act_script_begins_ model_script_begins_
#define act_await_ model_await_
#define act_awaited model_awaited
#define act_set_result model_set_result
#define act_result model_result
#define act_emit model_emit
#define act_wait_event model_wait_event
#define act_unskippable model_unskippable
#define act_is_skipping model_is_skipping

#endif
