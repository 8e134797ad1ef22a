// SGP4, the model that turns a satellite's two-line elements into its position and velocity, for periods under
// 225 minutes. The equations are those of Spacetrack Report No. 3, as revised in 2006, and keep its names for the
// coefficients. Within the model, lengths are in Earth radii, times in minutes and angles in radians.

alias vec3d = vec3<f64>;

struct Orbit {
    motion: f64, // the mean motion, in radians a minute
    eccentricity: f64,
    inclination: f64,
    node: f64,    // the right ascension of the ascending node
    perigee: f64, // the argument of perigee
    anomaly: f64, // the mean anomaly
}

struct Query {
    orbit: Orbit, // at the epoch
    drag: f64,    // B*
    minutes: f64, // since the epoch
}

// In the frame of the true equator and the mean equinox.
struct State {
    position: vec3d, // in kilometres
    velocity: vec3d, // in kilometres a second
}

// The Earth of WGS 72: its radius in kilometres, the square root of its GM, and its zonal harmonics.
const RADIUS = 6378.135;
const KE = 0.07436691613317342;
const J2 = 1.082616e-3;
const J3 = -2.53881e-6;
const J4 = -1.65597e-6;

fn square(x: f64) -> f64 { return x * x; }
fn cube(x: f64) -> f64 { return x * x * x; }
fn semimajor_axis(motion: f64) -> f64 { return pow(KE / motion, 2.0 / 3.0); }

// Two-line elements give Kozai's mean motion, and the model needs Brouwer's.
fn brouwer_motion(orbit: Orbit) -> f64 {
    let oblateness = 0.75 * J2 * (3.0 * square(cos(orbit.inclination)) - 1.0) /
                     cube(sqrt(1.0 - square(orbit.eccentricity)));
    let a1 = semimajor_axis(orbit.motion);
    let delta = oblateness / square(a1);
    let a0 = a1 * (1.0 - delta * (1.0 / 3.0 + delta * (1.0 + delta * (134.0 / 81.0))));
    return orbit.motion / (1.0 + oblateness / square(a0));
}

// The Earth's bulge turns the orbit at a steady rate.
fn after_gravity(start: Orbit, a: f64, t: f64) -> Orbit {
    let theta = cos(start.inclination);
    let theta2 = square(theta);
    let beta2 = 1.0 - square(start.eccentricity);
    let p2 = square(a * beta2);
    let turned = start.motion * t;
    let by_j2 = 1.5 * J2 * turned / p2;
    let by_j2_squared = by_j2 * J2 / (32.0 * p2);
    let by_j4 = -15.0 / 32.0 * J4 * turned / square(p2);

    var orbit = start;
    orbit.anomaly += turned + sqrt(beta2) * (0.5 * by_j2 * (3.0 * theta2 - 1.0) +
                                             by_j2_squared * (13.0 + theta2 * (137.0 * theta2 - 78.0)));
    orbit.perigee += 0.5 * by_j2 * (5.0 * theta2 - 1.0) + by_j2_squared * (7.0 + theta2 * (395.0 * theta2 - 114.0)) +
                     by_j4 * (3.0 + theta2 * (49.0 * theta2 - 36.0));
    orbit.node += theta * (8.0 * by_j2_squared * (4.0 - 19.0 * theta2) + 2.0 * by_j4 * (3.0 - 7.0 * theta2) - by_j2);
    return orbit;
}

// The air shrinks the orbit and makes it rounder. `coasting` is where gravity alone would have taken it.
fn after_drag(start: Orbit, coasting: Orbit, a: f64, drag: f64, t: f64) -> Orbit {
    let n = start.motion;
    let e = start.eccentricity;
    let theta = cos(start.inclination);
    let tilt = 3.0 * square(theta) - 1.0;
    let beta2 = 1.0 - square(e);

    // The density falls with the fourth power of the height above the radius s.
    let lowest_height = (a * (1.0 - e) - 1.0) * RADIUS;
    let s_height = clamp(lowest_height - 78.0, 20.0, 78.0);
    let s = 1.0 + s_height / RADIUS;
    let xi = 1.0 / (a - s);
    let eta = a * e * xi;
    let eta2 = square(eta);
    let e_eta = e * eta;
    let psi2 = abs(1.0 - eta2);
    let braking = drag * square(square((120.0 - s_height) / RADIUS * xi));
    let mean_braking = braking / (cube(psi2) * sqrt(psi2));
    let bulge = J2 * xi / psi2;

    // Each coefficient includes B*.
    let c1 = mean_braking * n * (a * (1.0 + 1.5 * eta2 + e_eta * (4.0 + eta2)) +
                                 0.375 * bulge * tilt * (8.0 + 3.0 * eta2 * (8.0 + eta2)));
    let c4_bulge = 0.75 * (1.0 - square(theta)) * (2.0 * eta2 - e_eta * (1.0 + eta2)) * cos(2.0 * start.perigee) -
                   3.0 * tilt * (1.0 - 2.0 * e_eta + eta2 * (1.5 - 0.5 * e_eta));
    let c4 = 2.0 * mean_braking * n * beta2 *
             (a * (eta * (2.0 + 0.5 * eta2) + e * (0.5 + 2.0 * eta2)) - bulge * c4_bulge);

    var orbit = coasting;
    orbit.node -= 5.25 * J2 * n * theta / (square(a) * beta2) * c1 * square(t);
    orbit.eccentricity -= c4 * t;
    var shrinking = 1.0 - c1 * t;
    var lead = 1.5 * c1 * square(t);

    // The model drops the higher terms for a satellite that is about to fall.
    if (lowest_height >= 220.0) {
        if (e > 1e-4) {
            let c3 = -2.0 * J3 / J2 * braking * xi * n * sin(start.inclination) / e;
            let swing = cube(1.0 + eta * cos(coasting.anomaly)) - cube(1.0 + eta * cos(start.anomaly));
            let shift = c3 * cos(start.perigee) * t - 2.0 / 3.0 * braking * swing / e_eta;
            orbit.anomaly += shift;
            orbit.perigee -= shift;
        }
        let c5 = 2.0 * mean_braking * a * beta2 * (1.0 + 2.75 * (eta2 + e_eta) + e_eta * eta2);
        orbit.eccentricity -= c5 * (sin(orbit.anomaly) - sin(start.anomaly));

        // These are the report's D2, D3 and D4, without their powers of C1.
        let d2 = 4.0 * a * xi;
        let d3 = d2 * xi * (17.0 * a + s) / 3.0;
        let d4 = d2 * a * square(xi) * (221.0 * a + 31.0 * s) / 6.0;
        let x = c1 * t;
        let fourth = 0.75 * d3 + 3.0 * d2 + 2.5;
        let fifth = 0.6 * d4 + 2.4 * d3 + d2 * (1.2 * d2 + 6.0) + 3.0;
        shrinking -= square(x) * (d2 + x * (d3 + x * d4));
        lead += t * square(x) * (d2 + 2.0 + x * (fourth + x * fifth));
    }
    orbit.motion = n / cube(shrinking);
    orbit.eccentricity = max(orbit.eccentricity, 1e-6);
    orbit.anomaly += n * lead;
    return orbit;
}

// Kepler's equation, for the eccentric anomaly plus the argument of perigee, by Newton's method.
fn solve_kepler(mean: f64, ex: f64, ey: f64) -> f64 {
    var angle = mean;
    for (var i = 0; i < 10; i++) {
        let sine = sin(angle);
        let cosine = cos(angle);
        let change = (mean - angle + ex * sine - ey * cosine) / (1.0 - ex * cosine - ey * sine);
        angle += clamp(change, -0.95, 0.95);
        if (abs(change) < 1e-12) {
            break;
        }
    }
    return angle;
}

// Adds the periodic effects of gravity to a mean orbit, and finds the satellite on it.
fn state_of(orbit: Orbit) -> State {
    let a = semimajor_axis(orbit.motion);
    let e = orbit.eccentricity;
    let theta = cos(orbit.inclination);
    let theta2 = square(theta);
    let sin_i = sin(orbit.inclination);

    // J3 has a long period. (ex, ey) is the eccentricity as a vector, with x towards the node.
    let by_j3 = -0.5 * J3 / J2 * sin_i / (a * (1.0 - square(e)));
    let ex = e * cos(orbit.perigee);
    let ey = e * sin(orbit.perigee) + by_j3;
    let mean = orbit.anomaly + orbit.perigee + 0.5 * by_j3 * ex * (3.0 + 5.0 * theta) / max(1.0 + theta, 1.5e-12);

    // On the ellipse, r is the distance, and u the angle from the node.
    let angle = solve_kepler(mean, ex, ey);
    let sine = sin(angle);
    let cosine = cos(angle);
    let e_sin = ex * sine - ey * cosine;
    let beta2 = 1.0 - square(ex) - square(ey);
    let beta = sqrt(beta2);
    let p = a * beta2;
    let r = a * (1.0 - ex * cosine - ey * sine);
    let u = atan2(sine - ey - ex * e_sin / (1.0 + beta), cosine - ex + ey * e_sin / (1.0 + beta));

    // J2 has a short period: half a revolution.
    let sin_2u = sin(2.0 * u);
    let cos_2u = cos(2.0 * u);
    let by_j2 = 0.5 * J2 / square(p);
    let tilt = 3.0 * theta2 - 1.0;
    let wobble = by_j2 * p * (1.0 - theta2);
    let range = r * (1.0 - 1.5 * by_j2 * beta * tilt) + 0.5 * wobble * cos_2u;
    let latitude = u - 0.25 * by_j2 * (7.0 * theta2 - 1.0) * sin_2u;
    let node = orbit.node + 1.5 * by_j2 * theta * sin_2u;
    let inclination = orbit.inclination + 1.5 * by_j2 * theta * sin_i * cos_2u;
    let climb = KE * sqrt(a) * e_sin / r - orbit.motion * wobble * sin_2u;
    let speed = KE * sqrt(p) / r + orbit.motion * (wobble * cos_2u + 1.5 * by_j2 * p * tilt);

    let to_node = vec3d(cos(node), sin(node), 0.0);
    let to_apex = vec3d(-sin(node) * cos(inclination), cos(node) * cos(inclination), sin(inclination));
    let up = to_node * cos(latitude) + to_apex * sin(latitude);
    let ahead = to_apex * cos(latitude) - to_node * sin(latitude);
    return State(up * (range * RADIUS), (up * climb + ahead * speed) * (RADIUS / 60.0));
}

fn propagate(query: Query) -> State {
    var start = query.orbit;
    start.motion = brouwer_motion(start);
    let a = semimajor_axis(start.motion);
    let coasting = after_gravity(start, a, query.minutes);
    return state_of(after_drag(start, coasting, a, query.drag, query.minutes));
}

@group(0) @binding(0) var<storage> queries: array<Query>;
@group(0) @binding(1) var<storage, read_write> states: array<State>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if (id.x < arrayLength(&queries)) {
        states[id.x] = propagate(queries[id.x]);
    }
}
