// Runs in the browser.
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer();
renderer.setSize(96, 96);
const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 10).translateZ(3);
const ball = new THREE.SphereGeometry(1, 96, 48);

function sun(color) {
  const light = new THREE.DirectionalLight(color, Math.PI);
  light.position.set(0.5, 0.6, 0.62);
  return light;
}

export async function renderCase(name, texture) {
  const { RampMaterial } = await import(`./${name}.js`);
  const { loadRamp } = await import(`./${texture}.three.js`);
  const mesh = new THREE.Mesh(ball, new RampMaterial({ ramp: await loadRamp() }));
  const scene = new THREE.Scene().add(mesh);
  const lights = name === "two-lights" ? [sun("#f0f"), sun("#0f0")] : [sun("#fff")];
  scene.add(...lights);
  if (name === "two-lights") {
    mesh.material.setParams({ albedo: "#c98a4b" });
    mesh.material = mesh.material.clone();
  }
  renderer.shadowMap.enabled = name === "shadowed";
  if (name === "shadowed") {
    // Out of the frame, and between the light and the whole ball.
    const roof = new THREE.Mesh(new THREE.SphereGeometry(2));
    roof.position.copy(lights[0].position).setLength(8);
    lights[0].position.setLength(12);
    roof.castShadow = lights[0].castShadow = mesh.receiveShadow = true;
    scene.add(roof);
  }
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
}
