// Declarations that stand in for Unity's includes, so that glslang can check a printed shader's
// syntax and types. They compute nothing of use.

float4x4 UNITY_MATRIX_V;
float4 unity_OrthoParams;

// The built-in pipeline
half4 _LightColor0;
struct SurfaceOutput { half3 Albedo; half3 Normal; half3 Emission; half Alpha; };

// The Universal Render Pipeline
#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define TEXTURE2D(name) Texture2D name
#define SAMPLER(name) SamplerState name
#define SAMPLE_TEXTURE2D(name, state, uv) name.Sample(state, uv)
#define SAMPLE_TEXTURE2D_LOD(name, state, uv, level) name.SampleLevel(state, uv, level)
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_NEAR_CLIP_VALUE 1.0
#define USE_FORWARD_PLUS 0
#define USE_CLUSTER_LIGHT_LOOP 1
#define UNITY_REVERSED_Z 1
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT 2u
#define MAX_VISIBLE_LIGHTS 8u
#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0; lightIndex < count + uint(inputData.positionWS.x); ++lightIndex) {
#define LIGHT_LOOP_END }

struct InputData { float3 positionWS; float2 normalizedScreenSpaceUV; };
struct Light { half3 direction; half3 color; float distanceAttenuation; half shadowAttenuation; };

float3 TransformObjectToWorld(float3 position) { return position; }
float3 TransformObjectToWorldNormal(float3 normal) { return normal; }
float4 TransformWorldToHClip(float3 position) { return float4(position, 1.0); }
float4 TransformWorldToShadowCoord(float3 position) { return float4(position, 1.0); }
float2 GetNormalizedScreenSpaceUV(float4 position) { return position.xy; }
half3 GetWorldSpaceNormalizeViewDir(float3 position) { return position; }
float3 ApplyShadowBias(float3 position, float3 normal, float3 toLight) { return position; }
Light GetMainLight(float4 shadowCoord, float3 position, half4 mask) { return (Light)0; }
Light GetAdditionalLight(uint index, float3 position, half4 mask) { return (Light)0; }
int GetAdditionalLightsCount() { return 1; }
half ComputeFogFactor(float depth) { return depth; }
half3 MixFog(half3 color, half factor) { return color; }
