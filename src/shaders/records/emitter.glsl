// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 keyTexel0;
vec4 keyTexel1;
vec4 keyTexel2;
vec4 keyTexel3;
#define key_counters keyTexel0.xyz
#define key_eventNumber keyTexel0.w
#define key_position keyTexel1.xyz
#define key_scale keyTexel1.w
#define key_drift keyTexel2.xy
#define key_rotation keyTexel2.z
#define key_speed keyTexel2.w
#define key_size keyTexel3.x
#define key_opacity keyTexel3.y
void loadKeyRecord(sampler2D records, int first, int index) {
  int at = first + index * 4;
  keyTexel0 = texel(records, at + 0);
}
void loadKeyRest(sampler2D records, int first, int index, float share) {
  int at = first + index * 4;
  keyTexel1 = mix(texel(records, at + 1), texel(records, at + 5), share);
  keyTexel2 = mix(texel(records, at + 2), texel(records, at + 6), share);
  keyTexel3 = mix(texel(records, at + 3), texel(records, at + 7), share);
}
vec4 layerTexel0;
vec4 layerTexel1;
vec4 layerTexel2;
vec4 layerTexel3;
flat varying vec4 layerTexel4;
vec4 layerTexel5;
vec4 layerTexel6;
vec4 layerTexel7;
#define layer_life layerTexel0.x
#define layer_lifeJitter layerTexel0.y
#define layer_speed layerTexel0.z
#define layer_speedJitter layerTexel0.w
#define layer_aim layerTexel1.xyz
#define layer_cosCone layerTexel1.w
#define layer_shape layerTexel2.x
#define layer_radius layerTexel2.y
#define layer_wobble layerTexel2.z
#define layer_wobbleHz layerTexel2.w
#define layer_size layerTexel3.x
#define layer_endSize layerTexel3.y
#define layer_stretch layerTexel3.z
#define layer_wind layerTexel3.w
#define layer_style layerTexel4.x
#define layer_ragged layerTexel4.y
#define layer_frames layerTexel4.zw
#define layer_drag layerTexel5.x
#define layer_gravity layerTexel5.y
#define layer_buoyancy layerTexel5.z
#define layer_cooling layerTexel5.w
#define layer_opacity layerTexel6.x
#define layer_fadeIn layerTexel6.y
#define layer_fadeOut layerTexel6.z
#define layer_soot layerTexel6.w
#define layer_colorTimes layerTexel7.xyzw
#ifdef VERTEX
void loadLayerRecord(sampler2D records, int first, int index) {
  int at = first + index * 8;
  layerTexel0 = texel(records, at + 0);
  layerTexel1 = texel(records, at + 1);
  layerTexel2 = texel(records, at + 2);
  layerTexel3 = texel(records, at + 3);
  layerTexel4 = texel(records, at + 4);
}
void loadLayerRest(sampler2D records, int first, int index) {
  int at = first + index * 8;
  layerTexel5 = texel(records, at + 5);
  layerTexel6 = texel(records, at + 6);
  layerTexel7 = texel(records, at + 7);
}
#endif
flat varying vec4 puffTexel0;
#define puff_seed puffTexel0.x
#define puff_lived puffTexel0.y
#define puff_size puffTexel0.z
#define puff_mirrorY puffTexel0.w
vec4 runTexel0;
vec4 runTexel1;
vec4 runTexel2;
#define run_firstKey runTexel0.x
#define run_keys runTexel0.y
#define run_layer runTexel0.z
#define run_counter runTexel0.w
#define run_oldest runTexel1.x
#define run_firstBirth runTexel1.y
#define run_birthStep runTexel1.z
#define run_seed runTexel1.w
#define run_bornBetween runTexel2.xy
#define run_count runTexel2.z
#define run_groundY runTexel2.w
void loadRunRecord(sampler2D records, int first, int index) {
  int at = first + index * 3;
  runTexel0 = texel(records, at + 0);
  runTexel1 = texel(records, at + 1);
  runTexel2 = texel(records, at + 2);
}
