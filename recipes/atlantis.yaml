# For the server's repos.yaml. The report joins the plan's comment, and what --stop-on names fails the plan.
workflows:
  default:
    plan:
      steps:
        - init
        - plan
        - show
        - run: >-
            truedrift check "$SHOWFILE" --stop-on replace
            --name "$BASE_REPO_OWNER/$BASE_REPO_NAME/$REPO_REL_DIR/$WORKSPACE" || test $? -eq 2
