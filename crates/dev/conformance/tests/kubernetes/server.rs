//! Requests to the API server that `cargo xtask e2e` starts, over one client.

use kube::Client;
use kube::api::{DeleteParams, Patch, PatchParams, PostParams};
use kube::core::{ApiResource, GroupVersionKind, Request, TypeMeta};
use serde_json::{Value, json};

/// The object as it would be stored, or the reason for refusing it.
pub(crate) type Answer = Result<Value, String>;

pub(crate) struct Server {
    client: Client,
    namespace: &'static str,
}

impl Server {
    /// A server with a namespace for one test.
    pub(crate) async fn with_namespace(namespace: &'static str) -> Self {
        let client = conformance::client().await.unwrap();
        let server = Self { client, namespace };
        let object =
            json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": namespace } });
        server.apply(&object, false).await.unwrap();
        server
    }

    pub(crate) async fn dry_create(&self, object: &Value) -> Answer {
        let params = PostParams {
            dry_run: true,
            field_manager: None,
        };
        let request = self
            .collection(object)
            .create(&params, object.to_string().into());
        answer(self.client.request(request.unwrap()).await)
    }

    pub(crate) async fn apply(&self, object: &Value, dry_run: bool) -> Answer {
        let mut params = PatchParams::apply("conformance").force();
        params.dry_run = dry_run;
        let request = self
            .collection(object)
            .patch(name(object), &params, &Patch::Apply(object));
        answer(self.client.request(request.unwrap()).await)
    }

    pub(crate) async fn delete(&self, object: &Value) {
        let request = self
            .collection(object)
            .delete(name(object), &DeleteParams::background());
        answer(self.client.request(request.unwrap()).await).unwrap();
    }

    fn collection(&self, object: &Value) -> Request {
        let types: TypeMeta = serde_json::from_value(object.clone()).unwrap();
        let resource = ApiResource::from_gvk(&GroupVersionKind::try_from(&types).unwrap());
        let root = if resource.group.is_empty() {
            "api"
        } else {
            "apis"
        };
        let scope = match types.kind.as_str() {
            "ClusterRole" | "ClusterRoleBinding" | "Namespace" => String::new(),
            _ => format!("namespaces/{}/", self.namespace),
        };
        Request::new(format!(
            "/{root}/{}/{scope}{}",
            types.api_version, resource.plural
        ))
    }
}

fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap()
}

/// Only the server's own refusal is an answer. Any other failure ends the test.
fn answer(response: kube::Result<Value>) -> Answer {
    response.map_err(|error| match error {
        kube::Error::Api(status) => status.message.chars().take(400).collect(),
        other => panic!("{other}"),
    })
}
