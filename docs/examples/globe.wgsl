// Latitude, longitude and height to metres from a camera. A float steps by half a metre at the Earth's radius,
// so the camera is subtracted in sf64, and only the short offset becomes a float. globe.mjs runs this.

const RADIUS = 6378137.0_sf64; // of the WGS 84 ellipsoid, at the equator
const ECCENTRICITY_SQUARED = 6.6943799901413165e-3_sf64;
const DEGREE = 0.017453292519943295_sf64;

struct Place { latitude: sf64, longitude: sf64, height: sf64 }

@group(0) @binding(0) var<storage> places: array<Place>;
@group(0) @binding(1) var<storage> camera: sf64x3;
@group(0) @binding(2) var<storage, read_write> offsets: array<vec3f>;

fn on_circle(degrees: sf64) -> sf64x2 {
    let unit = sf64_sincos(sf64_mul(degrees, DEGREE));
    return sf64x2_of(unit.cosine, unit.sine);
}

fn earth_centred(place: Place) -> sf64x3 {
    let lat = on_circle(place.latitude);
    let lon = on_circle(place.longitude);
    let flattened = sf64_mul(ECCENTRICITY_SQUARED, lat.y);
    let to_axis = sf64_div(RADIUS, sf64_sqrt(sf64_sub(1_sf64, sf64_mul(flattened, lat.y))));
    let up = sf64x3_of(sf64_mul(lat.x, lon.x), sf64_mul(lat.x, lon.y), lat.y);
    let p = sf64x3_mul_scalar(up, sf64_add(to_axis, place.height));
    return sf64x3_of(p.x, p.y, sf64_sub(p.z, sf64_mul(to_axis, flattened)));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&places) {
        offsets[id.x] = sf64x3_to_f32(sf64x3_sub(earth_centred(places[id.x]), camera));
    }
}
