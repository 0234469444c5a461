// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 moteTexel0;
#define mote_kind moteTexel0.x
#define mote_lived moteTexel0.y
#define mote_heat moteTexel0.z
#define mote_radius moteTexel0.w
vec4 swarmTexel0;
vec4 swarmTexel1;
vec4 swarmTexel2;
vec4 swarmTexel3;
vec4 swarmTexel4;
vec4 swarmTexel5;
vec4 swarmTexel6;
vec4 swarmTexel7;
vec4 swarmTexel8;
vec4 swarmTexel9;
vec4 swarmTexel10;
#define swarm_origin swarmTexel0.xyz
#define swarm_kind swarmTexel0.w
#define swarm_cone swarmTexel1.xyzw
#define swarm_velocity swarmTexel2.xyz
#define swarm_speed swarmTexel2.w
#define swarm_roundAge swarmTexel3.x
#define swarm_round swarmTexel3.y
#define swarm_roundSeconds swarmTexel3.z
#define swarm_rounds swarmTexel3.w
#define swarm_youngest swarmTexel4.x
#define swarm_oldest swarmTexel4.y
#define swarm_seed swarmTexel4.z
#define swarm_radius swarmTexel4.w
#define swarm_count swarmTexel5.x
#define swarm_life swarmTexel5.y
#define swarm_jitter swarmTexel5.z
#define swarm_jets swarmTexel5.w
#define swarm_drag swarmTexel6.x
#define swarm_gravity swarmTexel6.y
#define swarm_swirl swarmTexel6.z
#define swarm_bounce swarmTexel6.w
#define swarm_size swarmTexel7.x
#define swarm_growth swarmTexel7.y
#define swarm_opacity swarmTexel7.z
#define swarm_scale swarmTexel7.w
#define swarm_fire swarmTexel8.xyzw
#define swarm_color swarmTexel9.xyz
#define swarm_burn swarmTexel9.w
#define swarm_wind swarmTexel10.xy
#define swarm_formerRow swarmTexel10.z
void loadSwarmRecord(sampler2D records, int index) {
  int at = index * 11;
  swarmTexel0 = texel(records, at + 0);
  swarmTexel1 = texel(records, at + 1);
  swarmTexel2 = texel(records, at + 2);
  swarmTexel3 = texel(records, at + 3);
  swarmTexel4 = texel(records, at + 4);
  swarmTexel5 = texel(records, at + 5);
  swarmTexel6 = texel(records, at + 6);
  swarmTexel7 = texel(records, at + 7);
  swarmTexel8 = texel(records, at + 8);
  swarmTexel9 = texel(records, at + 9);
  swarmTexel10 = texel(records, at + 10);
}
