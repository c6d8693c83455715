// What the finished scene is multiplied by: the sun's shadows, from a shadow map, and contact
// shading, from how much of what is around a pixel rises above its surface. It reads only depth.
#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main()
{
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
uniform sampler2DShadow light;
uniform mat4x3 toShadowMap;
uniform vec4 shadowMap; // A texel's size in the world and in the map; 1 if the map's edge cuts casters.
uniform vec4 gridPlane; // x: its height; y: 1 if it takes shadows.

const vec3 inShadow = vec3(0.60, 0.63, 0.72);

vec3 placeAt(vec2 pixel, float depth)
{
    vec2 corner = pixel / viewport.zw * 2.0 - 1.0;
    vec3 across = corner.x * viewRight.xyz + corner.y * viewUp.xyz;
    return viewForward.xyz * depth + across * mix(1.0, depth, viewForward.w);
}

vec3 sceneAt(vec2 pixel)
{
    float stored = depthAt(pixel) - depthMap.x;
    return placeAt(pixel, viewForward.w > 0.5 ? depthMap.z / stored : stored / depthMap.y);
}

// Along the surface. Of the two neighbours, the further one may be on something else.
vec3 slopeAt(vec2 pixel, vec3 place, vec2 way)
{
    vec3 ahead = sceneAt(pixel + way) - place;
    vec3 behind = place - sceneAt(pixel - way);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

float shadowAt(vec3 place, vec3 normal, float pixelSize)
{
    vec3 at = toShadowMap * vec4(place + normal * (2.0 * shadowMap.x + 0.5 * pixelSize), 1.0);
    at.z = min(at.z, 0.99999);
    float lit = 0.0;
    for (int i = 0; i < 4; ++i)
        lit += texture(light, at + vec3(vec2(i & 1, i >> 1) - 0.5, 0.0) * 1.4 * shadowMap.y);
    float inside = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5));
    float fade = clamp(inside * mix(1e4, 12.0, shadowMap.z), 0.0, 1.0);
    return (1.0 - 0.25 * lit) * fade * clamp(3.0 * dot(normal, sun.xyz), 0.0, 1.0);
}

float contactAt(vec2 pixel, vec3 place, vec3 normal, float pixelSize)
{
    const int taps = 12;
    float reach = 12.0 * lens.z;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i) {
        // A spiral by the golden angle.
        float angle = 2.39996 * float(i);
        vec2 away = vec2(cos(angle), sin(angle)) * (1.5 + reach * float(i) / float(taps));
        vec3 rise = sceneAt(floor(pixel + away) + 0.5) - place;
        float distance = length(rise) + 1e-9;
        sum += clamp(1.6 * dot(normal, rise) / distance - 0.4, 0.0, 1.0)
               * clamp(2.0 - distance / (1.5 * reach * pixelSize), 0.0, 1.0);
    }
    return sum / float(taps);
}

void main()
{
    vec2 pixel = gl_FragCoord.xy - viewport.xy;
    if (depthAt(pixel) >= 1.0) {
        vec3 start = placeAt(pixel, 0.0);
        float depth = (gridPlane.x - start.y) / (placeAt(pixel, 1.0).y - start.y);
        bool onPlane = gridPlane.y > 0.5 && depth > viewRight.w && depth < viewUp.w;
        float shadow = onPlane ? shadowAt(placeAt(pixel, depth), vec3(0.0, 1.0, 0.0), 0.0) : 0.0;
        result = vec4(vec3(mix(1.0, 0.72, shadow)), 1.0);
        return;
    }
    vec3 place = sceneAt(pixel);
    vec3 normal = normalize(cross(normalize(slopeAt(pixel, place, vec2(1.0, 0.0))),
                                  normalize(slopeAt(pixel, place, vec2(0.0, 1.0)))));
    float pixelSize = lens.x * dot(place, viewForward.xyz) + lens.y;
    result = vec4(mix(vec3(1.0), inShadow, shadowAt(place, normal, pixelSize))
                      * (1.0 - 0.6 * contactAt(pixel, place, normal, pixelSize)), 1.0);
}
#endif
